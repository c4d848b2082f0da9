import { isEqual } from 'es-toolkit';
import type { MatchRecord } from '../engine/record.ts';
import { openingState, replay } from '../engine/referee.ts';
import { isRefusal, type Refusal } from '../engine/rules.ts';
import { gameOf } from '../games/index.ts';
import { scoresOf } from '../match/statistics.ts';

export interface Score {
  /** How many had been thrown by then. */
  throws: number;
  /** By side. */
  scores: number[];
}

/** The score at the start, whenever it changed, and at the end. */
export function scoreline(record: MatchRecord): Score[] | Refusal {
  const { rules, statistics } = gameOf(record);
  let before = openingState(rules, record);
  if (isRefusal(before)) return before;
  let throws = 0;
  const changes = [{ throws, scores: scoresOf(statistics, before) }];
  const replayed = replay(rules, record, (entry) => {
    throws += statistics.credits(entry, before).filter(([, figure]) => figure === 'throws').length;
    const scores = scoresOf(statistics, entry.state);
    if (!isEqual(scores, scoresOf(statistics, before))) changes.push({ throws, scores });
    before = entry.state;
  });
  return isRefusal(replayed) ? replayed : [...changes, { throws, scores: scoresOf(statistics, before) }];
}
