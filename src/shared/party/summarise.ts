import { uniq } from 'es-toolkit';
import { FACES, isRefusal, type Meta, type Player, type Refusal } from '../engine/game.ts';
import type { MatchRecord, Setup } from '../engine/record.ts';
import { openingState, replay, type Entry } from '../engine/referee.ts';
import { GAMES } from '../games/index.ts';
import type { GameId } from '../games/ids.ts';
import { isSimulated } from '../match/plays.ts';
import { botLevel, isArrival, type Seat } from '../match/seats.ts';
import { penaltiesOf } from './penalties.ts';
import { facesOf, READINGS } from './readings.ts';
import type { Part, Summary } from './summary.ts';
import { personOf, tagsOf } from './tags.ts';

function newPart(seat: Seat, side: number): Part {
  const person = personOf(seat);
  const who = botLevel(seat) ? { bot: true as const } : person !== undefined && { person };
  return { name: seat.name, ...who, side, throws: 0, points: 0, sinks: 0, chances: 0, catches: 0, glasses: 0 };
}

const identityOf = ({ side, person, name, bot }: Part): string => JSON.stringify([side, person ?? [name, bot]]);

/** Notes who did what, entry by entry. The setup must be one that the rules accept. */
export class Scorer {
  readonly #game: GameId;
  #state: unknown;
  readonly #parts: Part[] = [];
  /** By player: whose part the seat's doings go to now. */
  readonly #seated: Part[] = [];
  /** The parts of those who have been replaced, by identity. */
  readonly #bench = new Map<string, Part[]>();
  readonly #faces = FACES.map(() => 0);
  #real: boolean | undefined;

  constructor(setup: Setup) {
    this.#game = setup.game;
    this.#state = openingState(setup);
    for (const seat of setup.players) this.#seat(seat);
  }

  add(entry: Entry): void {
    const { action } = entry;
    const credits = READINGS[this.#game].credits(entry, this.#state);
    this.#state = entry.state;
    if (isArrival(action)) this.#seat(action, action.player);
    for (const [player, figure, amount = 1] of credits) {
      const part = this.#seated[player];
      if (part) part[figure] += amount;
      if (figure === 'throws') this.#real ??= !isSimulated(action);
    }
    for (const { player, glasses } of penaltiesOf(this.#game, entry)) {
      const part = this.#seated[player];
      if (part) part.glasses += glasses;
    }
    for (const face of facesOf(action)) this.#faces[face - 1] = (this.#faces[face - 1] ?? 0) + 1;
  }

  /** Of the match so far, whose record has this `meta`. */
  summary(meta: Meta | undefined): Summary {
    const [game, state] = [this.#game, this.#state];
    const { id = '', startedAt = 0, night, fixture, pour = 1 } = tagsOf(meta);
    const outcome = GAMES[game].outcome(state);
    const scores = READINGS[game].scores(state);
    const seated = new Set(this.#seated);
    return {
      id,
      game,
      ...(night !== undefined && { night }),
      startedAt,
      ...(fixture && { fixture }),
      real: this.#real ?? meta?.real === true,
      over: outcome !== undefined,
      winners: uniq(outcome?.winners.map((player) => READINGS[game].sideOf(state, player)) ?? []),
      scores,
      parts: this.#parts.map((part) => ({
        ...part,
        glasses: part.glasses * pour,
        ...(game === 'bembel' && { points: scores[part.side] ?? 0 }),
        ...(!seated.has(part) && { replaced: true }),
      })),
      faces: [...this.#faces],
    };
  }

  /** Whoever comes back carries on with the part that they had. */
  #seat(seat: Seat, player: Player = this.#seated.length): void {
    const leaving = this.#seated[player];
    if (leaving) this.#bench.set(identityOf(leaving), [...(this.#bench.get(identityOf(leaving)) ?? []), leaving]);
    const fresh = newPart(seat, READINGS[this.#game].sideOf(this.#state, player));
    const earlier = this.#bench.get(identityOf(fresh))?.shift();
    if (!earlier) this.#parts.push(fresh);
    this.#seated[player] = earlier ?? fresh;
  }
}

/** Replays a record, and notes who did what. */
export function summarise(record: MatchRecord): Summary | Refusal {
  const opening = openingState(record);
  if (isRefusal(opening)) return opening;
  const scorer = new Scorer(record);
  const replayed = replay(record, (entry) => scorer.add(entry));
  return isRefusal(replayed) ? replayed : scorer.summary(record.meta);
}
