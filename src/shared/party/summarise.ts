import { uniq } from 'es-toolkit';
import { FACES, isRefusal, type AnyAction, type Player, type Refusal } from '../engine/game';
import type { MatchRecord } from '../engine/record';
import { openingState, replay } from '../engine/referee';
import { GAMES } from '../games';
import { atRealTable, botLevel, type Seat } from '../match/seats';
import { penaltiesOf } from './penalties';
import { facesOf, READINGS } from './readings';
import type { Part, Summary } from './summary';
import { personOf, tagsOf } from './tags';

const isSame = (one: Part, other: Part): boolean =>
  one.side === other.side &&
  one.person === other.person &&
  (one.person !== undefined || (one.name === other.name && one.bot === other.bot));

function newPart(seat: Seat, side: number): Part {
  const person = personOf(seat);
  const who = botLevel(seat) ? { bot: true as const } : person !== undefined && { person };
  return { name: seat.name, ...who, side, throws: 0, points: 0, sinks: 0, chances: 0, catches: 0, glasses: 0 };
}

/** Replays a record, and notes who did what. */
export function summarise(record: MatchRecord): Summary | Refusal {
  const { game } = record;
  const reading = READINGS[game];
  let state = openingState(record);
  if (isRefusal(state)) return state;

  const parts = record.players.map((seat, player) => newPart(seat, reading.sideOf(state, player)));
  /** By player: whose part the seat's doings go to now. */
  const seated = [...parts];
  const faces = FACES.map(() => 0);
  let real: boolean | undefined;

  function takeSeat(action: AnyAction): void {
    const { player = seated.length, ...seat } = action as AnyAction & Seat & { player?: Player };
    const fresh = newPart(seat, reading.sideOf(state, player));
    // Whoever comes back carries on with the part that they had.
    const earlier = parts.find((part) => !seated.toSpliced(player, 1).includes(part) && isSame(part, fresh));
    if (!earlier) parts.push(fresh);
    seated[player] = earlier ?? fresh;
  }

  const replayed = replay(record, (entry) => {
    const { action } = entry;
    const credits = reading.credits(entry, state);
    state = entry.state;
    if (action.type === 'substitute' || action.type === 'join') takeSeat(action);
    for (const [player, figure, amount = 1] of credits) {
      const part = seated[player];
      if (part) part[figure] += amount;
      if (figure === 'throws') real ??= action.meta?.plays === undefined;
    }
    for (const { player, glasses } of penaltiesOf(game, entry)) {
      const part = seated[player];
      if (part) part.glasses += glasses;
    }
    for (const face of facesOf(action)) faces[face - 1] = (faces[face - 1] ?? 0) + 1;
  });
  if (isRefusal(replayed)) return replayed;

  const { id = '', startedAt = 0, night, fixture, pour = 1 } = tagsOf(record.meta);
  const outcome = GAMES[game].outcome(state);
  const scores = reading.scores(state);
  for (const part of parts) {
    part.glasses *= pour;
    if (game === 'bembel') part.points = scores[part.side] ?? 0;
    if (!seated.includes(part)) part.replaced = true;
  }
  return {
    id,
    game,
    ...(night !== undefined && { night }),
    startedAt,
    ...(fixture && { fixture }),
    real: real ?? atRealTable(record),
    over: outcome !== undefined,
    winners: uniq(outcome?.winners.map((player) => reading.sideOf(state, player)) ?? []),
    scores,
    parts,
    faces,
  };
}
