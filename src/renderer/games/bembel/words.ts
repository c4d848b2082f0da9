import type { Wording } from '#shared/text/index.ts';

/** What cans hold, which is also the score. */
export const worth = (held: number, { t }: Wording): string => t('{held} ml', { held });
