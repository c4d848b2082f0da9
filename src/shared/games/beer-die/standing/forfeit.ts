import type { Wording } from '../../../text/index.ts';
import { STANDING } from '../numbers.ts';

/** The options hold the book's forfeit in English. A table's own is shown as they wrote it. */
export const forfeitWords = (forfeit: string, t: Wording['t']): string =>
  forfeit === STANDING.forfeit ? t('sing a chorus') : forfeit;
