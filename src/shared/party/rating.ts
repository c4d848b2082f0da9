import { mean } from 'es-toolkit';

export const FIRST_RATING = 1000;

/** The most that one match can move a rating. */
const STAKE = 32;
/** A side that leads by this much is expected to win ten times as often as it loses. */
const TENFOLD = 400;

export interface RatedSide {
  ratings: number[];
  won: boolean;
}

/** Elo for teams: a side is as strong as its average member, and each winner has beaten each loser. */
export function ratingChanges(sides: readonly RatedSide[]): number[] {
  return sides.map((side) => {
    let surprise = 0;
    for (const other of sides) {
      if (other.won === side.won) continue;
      const expected = 1 / (1 + 10 ** ((mean(other.ratings) - mean(side.ratings)) / TENFOLD));
      surprise += Number(side.won) - expected;
    }
    return (STAKE * surprise) / Math.max(sides.length - 1, 1);
  });
}
