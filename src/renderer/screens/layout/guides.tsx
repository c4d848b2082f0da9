import type { GameId } from '@shared/games/ids';
import type { ReactNode } from 'react';
import { BeerDieTable } from './BeerDieTable';
import { LudoBoard } from './LudoBoard';
import { RoundTable } from './RoundTable';

interface Guide {
  fetch: string[];
  steps: string[];
  diagram: ReactNode;
  /** The diagram in words. */
  shows: string;
}

const CUPS = 'Rest an elbow on your corner, arm along the edge. The cup goes beside your fist.';
const SHORT_TABLE = 'On a table under 7 ft, measure only as far as your wrist.';

export const GUIDES: Record<GameId, Guide> = {
  bembel: {
    fetch: [
      'A Ludo board with room for cans',
      'Up to 16 cans of 500 ml: 4 to a colour',
      'A 250 ml glass for each player',
      'One die',
    ],
    steps: [
      'Take a corner each: Pur, Cola, Schorle and Kirsche, clockwise.',
      'Stand your cans in your depot, and your glass beside it.',
      'Cans enter at their arrow, go once round, and turn into their house.',
    ],
    diagram: <LudoBoard />,
    shows: 'A Ludo board from above, with four cans in each corner and a glass beside them',
  },
  'beer-die-seated': {
    fetch: [
      'A table: 8 ft is best, 6 ft will do',
      '4 chairs and one die',
      '4 wide cups, and a drink for each',
      'A towel',
    ],
    steps: [
      'Partners share an end. Seat 1 faces seat 3, and seat 2 faces seat 4.',
      CUPS,
      `${SHORT_TABLE} The bounds then start at the cups.`,
    ],
    diagram: <BeerDieTable seated />,
    shows:
      'The table from above: two seats at each end, a cup a forearm in and a fist across, and bounds at 45 degrees',
  },
  'beer-die-standing': {
    fetch: ['An 8 ft table, under open sky', 'Tape or chalk, and one die', '4 cups, and a drink for each', 'A towel'],
    steps: [
      'Mark a line across the middle.',
      'Partners share an end. Player 1 faces 3, and player 2 faces 4.',
      CUPS,
      SHORT_TABLE,
    ],
    diagram: <BeerDieTable seated={false} />,
    shows: 'The table from above: two players at each end, a centre line, and a cup a forearm in and a fist across',
  },
  biscuit: {
    fetch: ['Two dice', 'A table that everyone can reach', 'A tray or a box lid to roll in', 'A drink each'],
    steps: [
      'Sit in a circle, 2 to 24 of you.',
      'Enter the names clockwise: after each player comes the one on their left.',
      'Whoever is first on the list starts, and the dice pass the same way round.',
    ],
    diagram: <RoundTable />,
    shows: 'A round table from above, with the names in clockwise order',
  },
};
