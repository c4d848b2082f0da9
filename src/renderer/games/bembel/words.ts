import { t } from '#shared/text/index.ts';

/** What cans hold, which is also the score. */
export const worth = (held: number): string => t('{held} ml', { held });
