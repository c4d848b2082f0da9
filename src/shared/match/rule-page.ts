import type { Wording } from '../text/index.ts';

export interface RuleText {
  /** What an event names as its `rule`, such as `BE-5`. */
  id: string;
  title: string;
  /** What else players call it. These are searched and never shown. */
  keywords?: string;
  text: string;
}

/** A game's "How to play" page. */
export interface RulePage {
  title: string;
  tagline: string;
  intro: string;
  rules: RuleText[];
}

/** What a table can do in any game. */
export const tableRules = ({ t }: Wording): RuleText[] => [
  {
    id: 'TA-1',
    title: t('Overruling'),
    keywords: t('overrule wrong score'),
    text: t(
      'The table has the last word. It can set the score or say who throws, and the log shows that it did. Nobody drinks for it.',
    ),
  },
  {
    id: 'TA-2',
    title: t('Substitutes'),
    keywords: t('substitute sub swap replace'),
    text: t('Someone new can take over a seat as it stands. Throws from then on count as theirs.'),
  },
  {
    id: 'TA-3',
    title: t('Conceding'),
    keywords: t('concede give up resign surrender'),
    text: t('A side that gives up ends the match, and the best of the others wins.'),
  },
  {
    id: 'TA-4',
    title: t('Abandoning'),
    keywords: t('abandon quit stop'),
    text: t('The table can stop a match at any time. Nobody wins it.'),
  },
  {
    id: 'TA-5',
    title: t('The final score'),
    text: t(
      'In a game with a score, the table can say how it ended, even afterwards. The highest score wins, and the throws stay as they were.',
    ),
  },
];
