import type { Player } from '../../../engine/rules.ts';
import { nth } from '../../../lists.ts';
import type { LevelOf } from '../../../match/seats.ts';
import type { Flight } from '../../../physics/toss/flight.ts';
import { fly } from '../../../physics/toss/fly.ts';
import type { Random } from '../../../random.ts';
import { teamOf } from '../teams.ts';
import { barOf } from './aim.ts';
import { plansFor } from './bots.ts';
import { chanceIn } from './chances.ts';
import { catchesOf, distanceOf, peakOf } from './facts.ts';
import { closeOf, gripOf, type Grip } from './grip.ts';
import { isClosed, keepInReach } from './hands.ts';
import { dropped, rebound, tossed } from './launches.ts';
import { watchedAfter } from './pace.ts';
import type { Aim } from './plays.ts';
import { isSeated, pitchOf, type BeerDieState } from './table.ts';
import type { Attempt, Chance, Rally, Reach } from './types.ts';

/** Real seconds by which a reach may be stamped outside `from` and `until`, having crossed with the host's word. */
const LAG = 0.1;

/** Watched seconds after a seated catch in which the partner's hand makes it "both at once". */
const AT_ONCE = 0.12;

/** A rally as far as it has been ruled on. It is `live` while a hand can still change how it ends. */
export interface RallyStep {
  rally: Rally;
  live: boolean;
}

const over = (rally: Rally, until: number): RallyStep => ({ rally: { ...rally, plans: [], until }, live: false });

/** The die flies on to its end, untouched. */
function letGo(rally: Rally): RallyStep {
  const { start, flight } = nth(rally.legs, rally.legs.length - 1);
  return over(rally, Math.max(rally.from, start + flight.seconds));
}

/** Live until the next bot moves, or until `close`. */
function liveUntil(rally: Rally, close: number): RallyStep {
  const plans = rally.plans.filter(({ time }) => time <= close);
  return { rally: { ...rally, plans, until: plans[0]?.time ?? close }, live: true };
}

function withLeg(before: Rally, start: number, flight: Flight, levelOf: LevelOf, luck: Random): RallyStep {
  const flying: Rally = { ...before, legs: [...before.legs, { start, flight }] };
  const chance = chanceIn(flying);
  const rally: Rally = { ...flying, chances: [...before.chances, chance] };
  if (!chance) return letGo(rally);
  return liveUntil({ ...rally, plans: plansFor(rally, chance, levelOf, luck) }, closeOf(rally, chance));
}

function inHand(state: BeerDieState, kind: Rally['kind'], by: Player): Rally {
  const near = teamOf(by);
  const rules = isSeated(state)
    ? ({ game: 'seated', fifa: false } as const)
    : ({ game: 'standing', fifa: state.options.fifa } as const);
  const untouched = { legs: [], chances: [], plans: [], attempts: [], from: 0, until: 0, bar: 0, peak: 0 };
  return { kind, ...rules, by, near, pitch: pitchOf(state, near), ...untouched };
}

export function toss(
  state: BeerDieState,
  by: Player,
  aim: Aim,
  blitz: boolean,
  levelOf: LevelOf,
  luck: Random,
): RallyStep {
  const rally = inHand(state, blitz ? 'blitz' : 'toss', by);
  const flight = fly(rally.pitch, tossed(rally.pitch, by, aim, blitz, luck));
  const bar = blitz ? 0 : barOf(state, distanceOf(rally.pitch, flight));
  return withLeg({ ...rally, bar, peak: peakOf(flight) }, 0, flight, levelOf, luck);
}

/** Lets the die fall, and again for as long as it ends somewhere that the rules have no word for. */
export function drop(state: BeerDieState, by: Player, counts: Flight['end']['on'][], luck: Random): Rally {
  const rally = inHand(state, 'drop', by);
  for (;;) {
    const flight = fly(rally.pitch, dropped(rally.pitch, by, luck));
    if (counts.includes(flight.end.on)) return withLeg(rally, 0, flight, () => undefined, luck).rally;
  }
}

/** Nobody did anything before `until`. Undefined while a bot is about to. */
export function wait(before: Rally): RallyStep | undefined {
  if (before.plans.length > 0) return undefined;
  const rally = { ...before, from: before.until };
  return catchesOf(rally).length > 0 ? over(rally, rally.from) : letGo(rally);
}

function resultOf({ kind }: Chance, grip: Grip, held: boolean): Attempt['result'] {
  if (grip === 'none') return 'missed';
  if (kind !== 'catch') return kind === 'kick' ? 'kicked' : grip === 'clean' ? 'blocked' : 'missed';
  if (grip === 'clean') return 'caught';
  return held ? 'missed' : 'bobbled';
}

/** Undefined for a reach that is stale, or not this player's to make. */
export function reach(
  before: Rally,
  wanted: Reach & { leg: number },
  levelOf: LevelOf,
  luck: Random,
): RallyStep | undefined {
  const { player, leg } = wanted;
  const chance = leg === before.legs.length - 1 ? before.chances[leg] : undefined;
  const time = Math.min(Math.max(wanted.time, before.from), before.until);
  const [held] = catchesOf(before);
  if (!chance?.players.includes(player) || Math.abs(wanted.time - time) > LAG) return undefined;
  if (held?.player === player || isClosed(before, player, time)) return undefined;

  const made: Reach = { player, time, hand: keepInReach(before.near, player, wanted.hand) };
  const grip = gripOf(before, chance, made);
  const attempt: Attempt = { ...made, result: resultOf(chance, grip, held !== undefined) };
  const plans = before.plans.filter((plan) => plan.player !== player);
  const rally: Rally = { ...before, from: time, plans, attempts: [...before.attempts, attempt] };

  if (held) return over(rally, time);
  if (attempt.result === 'missed') return liveUntil(rally, closeOf(rally, chance));
  if (attempt.result === 'caught') {
    if (rally.game === 'standing' || teamOf(player) === rally.near) return over(rally, time);
    // A bot pulls back from a die that a person has taken, but not from one that it was racing another bot for.
    return liveUntil({ ...rally, plans: levelOf(player) ? plans : [] }, watchedAfter(rally, time, AT_ONCE));
  }
  const { start, flight } = nth(rally.legs, leg);
  const next = fly(rally.pitch, rebound(rally, attempt, grip === 'clean', luck), { flight, time: time - start });
  return withLeg(rally, time, next, levelOf, luck);
}
