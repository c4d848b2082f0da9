import type { Play } from '#shared/match/messages.ts';
import { t } from '#shared/text/index.ts';

export const GUESSES: [string, Play][] = [
  [t('High'), { type: 'drop', guess: 'high' }],
  [t('Low'), { type: 'drop', guess: 'low' }],
];

export const FORFEIT: [string, Play][] = [
  [t('Do it'), { type: 'act', action: { type: 'forfeit', accept: true } }],
  [t('Give up'), { type: 'act', action: { type: 'forfeit', accept: false } }],
];
