import type { Wording } from '#shared/text/index.ts';
import type { Guide } from '../../match/screens.ts';
import { LudoBoard } from './LudoBoard.tsx';

export const guide = ({ t }: Wording): Guide => ({
  fetch: [
    t('A Ludo board with room for cans'),
    t('Up to 16 cans of 500 ml: 4 to a colour'),
    t('A 250 ml glass for each player'),
    t('One die'),
  ],
  steps: [
    t('Take a corner each: Pur, Cola, Schorle and Kirsche, clockwise.'),
    t('Stand your cans in your depot, and your glass beside it.'),
    t('Cans enter at their arrow, go once round, and turn into their house.'),
  ],
  diagram: <LudoBoard />,
  shows: t('A Ludo board from above, with four cans in each corner and a glass beside them'),
});
