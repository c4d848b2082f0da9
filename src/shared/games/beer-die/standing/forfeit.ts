import { t } from '../../../text';
import { STANDING } from '../numbers';

/** The options hold the book's forfeit in English. A table's own is shown as they wrote it. */
export const forfeitWords = (forfeit: string): string => (forfeit === STANDING.forfeit ? t('sing a chorus') : forfeit);
