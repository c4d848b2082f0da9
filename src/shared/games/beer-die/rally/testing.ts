// What the tests of the rally share: whole matches through the host, and single throws without one.
import type { Setup } from '../../../engine/record.ts';
import type { Player } from '../../../engine/rules.ts';
import { MatchHost } from '../../../match/host.ts';
import type { Play } from '../../../match/plays.ts';
import type { Level } from '../../../match/seats.ts';
import type { Simulation } from '../../../match/simulation.ts';
import { seeded, type Random } from '../../../random.ts';
import { gameOf } from '../../index.ts';
import { accepted } from '../../testing.ts';
import { seated } from '../seated/rules.ts';
import { seatedSimulation } from '../seated/simulation.ts';
import type { SeatedOptions, SeatedState } from '../seated/types.ts';
import { standing } from '../standing/rules.ts';
import { standingSimulation } from '../standing/simulation.ts';
import type { StandingOptions, StandingState } from '../standing/types.ts';
import { isSeated, type BeerDieState } from './table.ts';
import type { Chance, Rally, Reach } from './types.ts';

export const BOTH_GAMES = ['beer-die-seated', 'beer-die-standing'] as const;
export type BeerDie = (typeof BOTH_GAMES)[number];

export const MEDIUM: Level[] = ['medium', 'medium', 'medium', 'medium'];

/** A seat with no level is a person's. */
export function hostOf(
  game: BeerDie,
  seed: string,
  levels: (Level | undefined)[],
  options?: Setup['options'],
): MatchHost {
  const players = levels.map((bot, seat) => ({ name: `Player ${seat}`, meta: { bot } }));
  return accepted(MatchHost.start(gameOf({ game }), { game, players, options }, { id: seed, seed }));
}

export const proceed = (host: MatchHost): boolean => accepted(host.send({ type: 'proceed', step: host.view.step }));

export function playOut(host: MatchHost): MatchHost {
  while (!host.view.outcome) if (!proceed(host)) throw new Error(`No bot answers "${host.view.turn?.awaiting}"`);
  return host;
}

export const seatedState = (options: Partial<SeatedOptions> = {}): SeatedState =>
  accepted(seated.start(4, seated.options.parse(options)));

/** Player 0 is to toss. */
export const standingState = (options: Partial<StandingOptions> = {}): StandingState => ({
  ...accepted(standing.start(4, standing.options.parse(options))),
  phase: { awaiting: 'toss' },
  tossers: [0, 1],
});

/** What four people do next in a live rally. Undefined lets time pass. */
export type Defence = (rally: Rally, chance: Chance, random: Random) => Reach | undefined;

export const onTheDie = ({ time, at: { x, z } }: Chance, player: Player): Reach => ({ player, time, hand: { x, z } });

export interface Thrown {
  rally: Rally;
  action: object;
}

/** One throw among four people, which the referee must accept. */
export function throwOnce(state: BeerDieState, first: Play, seed: string, defence?: Defence): Thrown {
  const onScreen: Simulation<unknown, Rally> = isSeated(state) ? seatedSimulation : standingSimulation;
  const luck = seeded(seed);
  const advance = (play: Play, live?: Rally): ReturnType<typeof onScreen.advance> =>
    onScreen.advance({ state, live, levelOf: () => undefined }, play, luck);

  let { animation: rally, action } = accepted(advance(first));
  while (!action) {
    const leg = rally.legs.length - 1;
    const reach = defence?.(rally, accepted(rally.chances[leg]), luck);
    const reached = reach && reach.time <= rally.until ? advance({ type: 'reach', leg, ...reach }, rally) : undefined;
    ({ animation: rally, action } = accepted(reached ?? advance({ type: 'wait' }, rally)));
  }
  if (isSeated(state)) accepted(seated.apply(state, seated.action.parse(action)));
  else accepted(standing.apply(state, standing.action.parse(action)));
  return { rally, action };
}
