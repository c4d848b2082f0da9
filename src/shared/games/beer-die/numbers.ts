// The numbers of both games, and the defaults of their house rules. No rule spells one of these out for itself.

export const WINNING_MARGIN = 2;
export const HIGHEST_TARGET = 99;
/** How far a house rule may go. */
export const MOST = { points: 9, margin: 9, inCup: 12, words: 12, wordLetters: 20, forfeitLetters: 48 } as const;
/** What the `height` option may be, in metres above the ground. */
export const HEIGHTS = { least: 2, most: 3.5 } as const;

export const SEATED = {
  target: 7,
  points: { dropped: 1, plunk: 0 },
  sipsInCup: 5,
  /** The face that costs a chug: SE-6 to SE-8. */
  bizz: 5,
  /** Full cups to drink: SE-7 and SE-9. */
  fullCups: { shallow: 1, 'shallow-bizz': 2, spill: 2 },
  bannedWords: ['five', 'seven'],
  bannedMultiples: ['fifteen', 'fifty'],
} as const;

export const STANDING = {
  target: 11,
  /** ST-5: the height to beat, in metres above the ground. */
  height: 2.7,
  points: { plain: 1, tink: 2, 'field-goal': 2, sink: 3, fifa: 1, 'failed-fifa': 1 },
  lowestHighFace: 4,
  mostKicks: 3,
  mostFifas: 3,
  /** ST-9: points against a team between one kill and fill and the next. */
  pointsInCup: 5,
  /** ST-9: after a sink the next kill and fill is so many points nearer. */
  nearerAfterSink: { usual: 1, shortMatch: 2 },
  longestShortMatch: 9,
  /** The face that costs a beer: ST-10. */
  spitFace: 5,
  forfeit: 'sing a chorus',
} as const;
