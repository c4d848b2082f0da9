import { isEqual } from 'es-toolkit';
import { isRefusal, type Refusal } from '../engine/game.ts';
import type { MatchRecord } from '../engine/record.ts';
import { openingState, replay } from '../engine/referee.ts';
import { READINGS } from './readings.ts';

export interface Score {
  /** How many had been thrown by then. */
  throws: number;
  /** By side. */
  scores: number[];
}

/** The score at the start, whenever it changed, and at the end. */
export function scoreline(record: MatchRecord): Score[] | Refusal {
  const reading = READINGS[record.game];
  let before = openingState(record);
  if (isRefusal(before)) return before;
  let throws = 0;
  const line = [{ throws, scores: reading.scores(before) }];
  const replayed = replay(record, (entry) => {
    throws += reading.credits(entry, before).filter(([, figure]) => figure === 'throws').length;
    const scores = reading.scores(entry.state);
    if (!isEqual(scores, reading.scores(before))) line.push({ throws, scores });
    before = entry.state;
  });
  return isRefusal(replayed) ? replayed : [...line, { throws, scores: reading.scores(before) }];
}
