import { difference } from 'es-toolkit';
import { z } from 'zod';
import type { MatchRecord } from '../engine/record.ts';
import { isRefusal, refuse, type AnyAction, type Player, type Refusal } from '../engine/rules.ts';
import { gameOf } from '../games/index.ts';
import { correctionSchema, type Correction } from '../match/correction.ts';
import { MatchHost } from '../match/host.ts';
import { t } from '../text/index.ts';
import { bracketOf, teamsIn } from './bracket.ts';
import { attemptsAt, matchesOf } from './contest.ts';
import { findPerson, type Party } from './party.ts';
import { decided, disputedIn, revised, revisionOf } from './revisions.ts';
import { seatPerson, shownName, whoIs, withMeta } from './roster.ts';
import { counts, type Summary } from './summary.ts';
import { STATUSES, tagsOf } from './tags.ts';

/** A change to a stored match, made from History. */
export const amendmentSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('entry'), correction: correctionSchema, dropMisfits: z.boolean() }),
  // By side.
  z.strictObject({ type: z.literal('score'), scores: z.array(z.number()) }),
  z.strictObject({ type: z.literal('seat'), player: z.int(), person: z.string() }),
  z.strictObject({ type: z.literal('date'), startedAt: z.number().min(0) }),
  // Without one, the match counts again.
  z.strictObject({ type: z.literal('status'), status: z.enum(STATUSES).optional() }),
  // `rival` indexes the disputed versions. The one that counted so far becomes one of them.
  z.strictObject({ type: z.literal('switch'), rival: z.int() }),
  // Keeps the version that counts, and drops the others.
  z.strictObject({ type: z.literal('settle') }),
]);
export type Amendment = z.infer<typeof amendmentSchema>;

/** Through the match's own history, so that a pass stands and the correction can be undone. */
function corrected(record: MatchRecord, correction: Correction, dropMisfits: boolean): MatchRecord | Refusal {
  const match = MatchHost.resume(gameOf(record), withMeta(record, { real: true }));
  if (isRefusal(match)) return match;
  const changed = match.send({ type: 'correct', step: 0, correction, dropMisfits });
  return isRefusal(changed) ? changed : withMeta(match.record, { real: record.meta?.real });
}

function reseated(record: MatchRecord, player: Player, party: Party, id: string): MatchRecord | Refusal {
  const [seat, person] = [record.players[player], findPerson(party, id)];
  if (!seat || !person) return refuse(t('There is no player {player}.', { player }));
  const sitsElsewhere = record.players.some((other) => other !== seat && findPerson(party, whoIs(other)) === person);
  if (sitsElsewhere) return refuse(t('{name} has another seat in this match.', { name: shownName(party, person) }));
  return { ...record, players: record.players.with(player, seatPerson(party, seat, person)) };
}

const dayOf = (time: number): string => new Date(time).toDateString();

/** It moves to the night of that day, if there is one, unless it belongs to a queue or a tournament. */
function redated(record: MatchRecord, startedAt: number, { nights }: Party): MatchRecord {
  const { night, fixture } = tagsOf(record.meta);
  const thatDay = nights.filter((each) => dayOf(each.startedAt) === dayOf(startedAt)).map(({ id }) => id);
  return withMeta(record, {
    startedAt,
    night: fixture || thatDay.includes(night ?? '') ? night : (thatDay[0] ?? night),
  });
}

function changed(
  record: MatchRecord,
  amendment: Exclude<Amendment, { type: 'switch' | 'settle' }>,
  party: Party,
): MatchRecord | Refusal {
  switch (amendment.type) {
    case 'entry':
      return corrected(record, amendment.correction, amendment.dropMisfits);
    case 'score': {
      const replaces = (record.actions.at(-1) as AnyAction | undefined)?.type === 'final';
      const action = { type: 'final', scores: amendment.scores };
      return corrected(record, { index: record.actions.length - Number(replaces), action, insert: !replaces }, false);
    }
    case 'seat':
      return reseated(record, amendment.player, party, amendment.person);
    case 'date':
      return redated(record, amendment.startedAt, party);
    case 'status':
      return withMeta(record, { status: amendment.status });
  }
}

/** The match's next revision. `sitting` is a new id, unless this is only a preview. */
export function amended(
  record: MatchRecord,
  amendment: Amendment,
  party: Party,
  sitting = 'preview',
): MatchRecord | Refusal {
  if (amendment.type === 'settle') return decided(record, record, [], sitting);
  if (amendment.type === 'switch') {
    const others = disputedIn(record);
    const chosen = others[amendment.rival];
    return chosen
      ? decided(record, chosen, others.with(amendment.rival, record), sitting)
      : refuse(t('That version is no longer there.'));
  }
  const next = changed(record, amendment, party);
  return isRefusal(next) ? next : withMeta(next, { revision: revised(revisionOf(record), sitting) });
}

/** The other matches of a bracket that would no longer count in it, if this one became `after`. */
export function upsets({ nights }: Party, summaries: readonly Summary[], after: Summary): Summary[] {
  const tournament = nights.find((night) => night.tournament && night.tournament.id === after.fixture?.of)?.tournament;
  if (!tournament) return [];
  const placed = (matches: readonly Summary[]): unknown[] => {
    const counting = matches.filter(counts);
    const { ties } = bracketOf(tournament, counting);
    return ties
      .flatMap((tie) =>
        teamsIn(tie).length === 2 ? attemptsAt(matchesOf(tournament, counting), tie.id, teamsIn(tie)) : [],
      )
      .map(({ id }) => id);
  };
  const lost = difference(placed(summaries), placed(summaries.map((each) => (each.id === after.id ? after : each))));
  return summaries.filter(({ id }) => id !== after.id && lost.includes(id));
}
