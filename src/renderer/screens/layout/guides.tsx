import type { GameId } from '#shared/games/ids.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { BeerDieTable } from './BeerDieTable.tsx';
import { LudoBoard } from './LudoBoard.tsx';
import { RoundTable } from './RoundTable.tsx';

interface Guide {
  fetch: string[];
  steps: string[];
  diagram: ReactNode;
  /** The diagram in words. */
  shows: string;
}

const CUPS = t('Rest an elbow on your corner, arm along the edge. The cup goes beside your fist.');
const SHORT_TABLE = t('On a table under 7 ft, measure only as far as your wrist.');

/** Worded when they are shown, since a dry night has other shopping lists. */
export const GUIDES: Record<GameId, () => Guide> = {
  bembel: () => ({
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
  }),
  'beer-die-seated': () => ({
    fetch: [
      t('A table: 8 ft is best, 6 ft will do'),
      t('4 chairs and one die'),
      t('4 wide cups, and a drink for each'),
      t('A towel'),
    ],
    steps: [
      t('Partners share an end. Seat 1 faces seat 3, and seat 2 faces seat 4.'),
      CUPS,
      `${SHORT_TABLE} ${t('The bounds then start at the cups.')}`,
    ],
    diagram: <BeerDieTable seated />,
    shows: t(
      'The table from above: two seats at each end, a cup a forearm in and a fist across, and bounds at 45 degrees',
    ),
  }),
  'beer-die-standing': () => ({
    fetch: [
      t('An 8 ft table, under open sky'),
      t('Tape or chalk, and one die'),
      t('4 cups, and a drink for each'),
      t('A towel'),
    ],
    steps: [
      t('Mark a line across the middle.'),
      t('Partners share an end. Player 1 faces 3, and player 2 faces 4.'),
      CUPS,
      SHORT_TABLE,
    ],
    diagram: <BeerDieTable seated={false} />,
    shows: t('The table from above: two players at each end, a centre line, and a cup a forearm in and a fist across'),
  }),
  biscuit: () => ({
    fetch: [
      t('Two dice'),
      t('A table that everyone can reach'),
      t('A tray or a box lid to roll in'),
      t('A drink each'),
    ],
    steps: [
      t('Sit in a circle, 2 to 24 of you.'),
      t('Enter the names clockwise: after each player comes the one on their left.'),
      t('Whoever is first on the list starts, and the dice pass the same way round.'),
    ],
    diagram: <RoundTable />,
    shows: t('A round table from above, with the names in clockwise order'),
  }),
};
