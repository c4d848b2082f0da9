import type { Entry } from '../engine/referee.ts';
import type { MatchHost } from '../match/host.ts';
import { Scorer } from './summarise.ts';
import type { Summary } from './summary.ts';

const running = new WeakMap<MatchHost, { scorer: Scorer; seen: Entry[] }>();

/** Of an open match. It scores only what is new since it was last asked, unless an earlier entry has changed. */
export function runningSummary(host: MatchHost): Summary {
  const { record, entries } = host;
  const last = running.get(host);
  const unchanged = last?.seen.every((entry, index) => entry === entries[index]);
  const { scorer, seen } = last && unchanged ? last : { scorer: new Scorer(record), seen: [] as Entry[] };
  for (const entry of entries.slice(seen.length)) {
    scorer.add(entry);
    seen.push(entry);
  }
  running.set(host, { scorer, seen });
  return scorer.summary(record.meta);
}
