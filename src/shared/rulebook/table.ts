import { t } from '../text/index.ts';
import type { RulePage } from './page.ts';

/** What a table can do in any game. */
export const TABLE_RULES: RulePage['rules'] = [
  {
    id: 'TA-1',
    title: t('Overruling'),
    text: t(
      'The table has the last word. It can set the score or say who throws, and the log shows that it did. Nobody drinks for it.',
    ),
  },
  {
    id: 'TA-2',
    title: t('Substitutes'),
    text: t('Someone new can take over a seat as it stands. Throws from then on count as theirs.'),
  },
  {
    id: 'TA-3',
    title: t('Conceding'),
    text: t('A side that gives up ends the match, and the best of the others wins.'),
  },
  {
    id: 'TA-4',
    title: t('Abandoning'),
    text: t('The table can stop a match at any time. Nobody wins it.'),
  },
];
