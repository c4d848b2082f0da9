import { uniq } from 'es-toolkit';
import type { MatchRecord, Setup } from '../engine/record.ts';
import { openingState, replay, type Entry } from '../engine/referee.ts';
import { FACES, isRefusal, type Player, type Refusal } from '../engine/rules.ts';
import { gameOf } from '../games/index.ts';
import type { Game } from '../match/game.ts';
import type { MatchHost } from '../match/host.ts';
import { penaltiesOf } from '../match/penalties.ts';
import { isSimulated } from '../match/plays.ts';
import { botLevel, isArrival, type Seat } from '../match/seats.ts';
import { facesOf, scoresOf } from '../match/statistics.ts';
import { Defences } from './defences.ts';
import { disputedIn, keyOf } from './revisions.ts';
import { whoIs } from './roster.ts';
import type { Part, Summary } from './summary.ts';
import { tagsOf } from './tags.ts';

function newPart(seat: Seat, side: number): Part {
  const person = whoIs(seat);
  const who = botLevel(seat) ? { bot: true as const } : person !== undefined && { person };
  return { name: seat.name, ...who, side, throws: 0, points: 0, sinks: 0, chances: 0, catches: 0, glasses: 0 };
}

const identityOf = ({ side, person, name, bot }: Part): string => JSON.stringify([side, person ?? [name, bot]]);

/** Notes who did what, entry by entry. The setup must be one that the rules accept. */
class Scorer {
  readonly #id: string;
  readonly #game: Game;
  #state: unknown;
  readonly #parts: Part[] = [];
  /** By player: whose part the seat's doings go to now. */
  readonly #seated: Part[] = [];
  /** The parts of those who have been replaced, by identity. */
  readonly #bench = new Map<string, Part[]>();
  readonly #faces = FACES.map(() => 0);
  readonly #defences = new Defences();
  #real: boolean | undefined;

  constructor(setup: Setup) {
    this.#id = setup.game;
    this.#game = gameOf(setup);
    this.#state = openingState(this.#game.rules, setup);
    for (const seat of setup.players) this.#seat(seat);
  }

  add(entry: Entry): void {
    const { action } = entry;
    const credits = this.#game.statistics.credits(entry, this.#state);
    this.#state = entry.state;
    if (isArrival(action)) this.#seat(action, action.player);
    for (const [player, figure, amount = 1] of credits) {
      const part = player === undefined ? undefined : this.#seated[player];
      if (part) part[figure] += amount;
      if (figure === 'catches' && !isSimulated(action)) this.#defences.note(amount > 0, part !== undefined);
      if (figure === 'throws') this.#real ??= !isSimulated(action);
    }
    for (const { player, glasses } of penaltiesOf(this.#game.penalties, entry)) {
      const part = this.#seated[player];
      if (part) part.glasses += glasses;
    }
    for (const face of facesOf(action)) this.#faces[face - 1] = (this.#faces[face - 1] ?? 0) + 1;
  }

  /** Of the match so far. */
  summary(record: MatchRecord): Summary {
    const { meta } = record;
    const [{ rules, statistics }, state] = [this.#game, this.#state];
    const {
      id = '',
      startedAt = 0,
      night,
      fixture,
      pour = 0,
      status = record.actions.length === 0 ? 'empty' : undefined,
    } = tagsOf(meta);
    const outcome = rules.outcome(state);
    const scores = scoresOf(statistics, state);
    const disputed = disputedIn(record).length;
    const seated = new Set(this.#seated);
    return {
      id,
      key: keyOf(record),
      ...(status && { status }),
      ...(disputed > 0 && { disputed }),
      game: this.#id,
      ...(night !== undefined && { night }),
      startedAt,
      ...(fixture && { fixture }),
      real: this.#real ?? meta?.real === true,
      over: outcome !== undefined,
      winners: uniq(outcome?.winners.map((player) => statistics.sideOf(state, player)) ?? []),
      scores,
      parts: this.#parts.map((part) => ({
        ...part,
        glasses: part.glasses * pour,
        ...(this.#defences.areOneSided && { chances: 0, catches: 0 }),
        ...(!seated.has(part) && { replaced: true }),
      })),
      faces: [...this.#faces],
    };
  }

  /** Whoever comes back carries on with the part that they had. */
  #seat(seat: Seat, player: Player = this.#seated.length): void {
    const leaving = this.#seated[player];
    if (leaving) this.#bench.set(identityOf(leaving), [...(this.#bench.get(identityOf(leaving)) ?? []), leaving]);
    const fresh = newPart(seat, this.#game.statistics.sideOf(this.#state, player));
    const earlier = this.#bench.get(identityOf(fresh))?.shift();
    if (!earlier) this.#parts.push(fresh);
    this.#seated[player] = earlier ?? fresh;
  }
}

/** Replays a record, and notes who did what. */
export function summarise(record: MatchRecord): Summary | Refusal {
  const { rules } = gameOf(record);
  const opening = openingState(rules, record);
  if (isRefusal(opening)) return opening;
  const scorer = new Scorer(record);
  const replayed = replay(rules, record, (entry) => scorer.add(entry));
  return isRefusal(replayed) ? replayed : scorer.summary(record);
}

/** Follows an open match. It scores only what is new since it was last asked, unless an earlier entry has changed. */
export class RunningSummary {
  readonly #match: MatchHost;
  #scorer: Scorer | undefined;
  #seen: Entry[] = [];

  constructor(match: MatchHost) {
    this.#match = match;
  }

  get latest(): Summary {
    const { record, entries } = this.#match;
    if (!this.#scorer || this.#seen.some((entry, index) => entry !== entries[index]))
      [this.#scorer, this.#seen] = [new Scorer(record), []];
    for (const entry of entries.slice(this.#seen.length)) {
      this.#scorer.add(entry);
      this.#seen.push(entry);
    }
    return this.#scorer.summary(record);
  }
}
