import { t } from '@shared/text';

/** What cans hold, which is also the score. */
export const worth = (held: number): string => t('{held} ml', { held });
