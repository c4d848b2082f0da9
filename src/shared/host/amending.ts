import { isRefusal, type Refusal } from '../engine/rules.ts';
import { MatchHost } from '../match/host.ts';
import { amended, type Amendment } from '../party/amendments.ts';
import { RunningSummary } from '../party/summarise.ts';
import { withArrivalEnrolled } from './arrivals.ts';
import { newSitting } from './surroundings.ts';
import { Tab } from './tab.ts';
import type { Tables } from './tables.ts';
import type { Venue } from './venue.ts';

/** Puts a stored match right. If it is on a table it comes off, since the table's copy would be out of date. */
export function amendMatch(venue: Venue, tables: Tables, id: string, wanted: Amendment): Refusal | undefined {
  const { evening, store, luck } = venue;
  const match = store.loadMatch(id);
  if (isRefusal(match)) return match;
  const [party, intent] =
    wanted.type === 'entry'
      ? withArrivalEnrolled(venue, match, { ...wanted, type: 'correct', step: 0 })
      : [evening.party];
  const amendment = intent?.type === 'correct' ? { ...wanted, correction: intent.correction } : wanted;
  const record = amended(match.record, amendment, party, newSitting(luck));
  const next = isRefusal(record) ? record : MatchHost.resume(match.game, record);
  if (isRefusal(next)) return next;

  evening.change(party);
  const table = tables.holding(id);
  if (table) tables.clear(table.number);
  store.saveMatch(next);
  new Tab(venue, match).amend(next);
  evening.forget(id);
  evening.note(new RunningSummary(next).latest);
  return undefined;
}
