import type { Ruling } from '../../../engine/rules.ts';
import { atTable } from '../../../engine/table.ts';
import { nth } from '../../../lists.ts';
import type { BotPick, BotTurn, Game } from '../../../match/game.ts';
import type { Credit } from '../../../match/statistics.ts';
import type { Random } from '../../../random.ts';
import { beats, encore } from '../beats.ts';
import { tossId } from '../choices.ts';
import { STANDING } from '../numbers.ts';
import { costOfPoints, standingPeople } from '../people.ts';
import { coached } from '../practice.ts';
import { botAim } from '../rally/bots.ts';
import type { Rally } from '../rally/types.ts';
import { defence, newSinks, teamStatistics } from '../statistics.ts';
import { teamOf } from '../teams.ts';
import { call } from './calls.ts';
import { prompt } from './choices.ts';
import { forms } from './forms.ts';
import { standingPage } from './rule-page.ts';
import { standing } from './rules.ts';
import { standingSimulation } from './simulation.ts';
import type { StandingEvent, StandingOptions, StandingState } from './types.ts';

/** How often a bot that still has its blitz spends it. */
const BLITZING = 0.04;

function bot({ state, prompt: { choices }, level }: BotTurn<StandingState>, random: Random): BotPick | undefined {
  if (state.phase.awaiting === 'forfeit') return { choice: 'accept' };
  if (state.phase.awaiting !== 'toss') return undefined;
  const by = nth(state.tossers, 0);
  const blitz = choices.some(({ id }) => id === tossId(by, true)) && random() < BLITZING;
  return { choice: tossId(by, blitz), values: { aim: botAim(state, by, level, random) } };
}

function credits({ events, state }: Ruling<StandingState, StandingEvent>, before: StandingState): Credit[] {
  const tossed = events.find((event) => event.type === 'tossed');
  if (!tossed) return [];
  const { player, toss } = tossed;
  return [
    [player, 'throws'],
    // Nobody is expected to go for a die that has missed the table.
    ...(toss.landed === 'far' || toss.defender !== undefined ? defence(toss.defender, toss.end) : []),
    ...newSinks(state.sinks, before.sinks),
    ...events.flatMap((event): Credit[] => {
      if (event.type !== 'points') return [];
      // The defenders score only by a FIFA, which is the kicker's doing.
      const scorer = event.team === teamOf(player) ? player : toss.fifa?.kicker;
      return scorer === undefined ? [] : [[scorer, 'points', event.points]];
    }),
  ];
}

export const standingGame: Game<StandingState, StandingEvent, Rally, StandingOptions> = {
  rules: atTable(standing),
  rulePage: standingPage,
  simulation: standingSimulation,
  prompt,
  forms,
  bot,
  call: (ruled, words) => coached(ruled, call(ruled, words), words),
  beats,
  encore,
  penalties: {
    of: (event) => (event.type === 'kill-and-fill' ? [event.players, 1] : undefined),
    inGlass: () => 1,
    // ST-9: so many points against a team empty its cups.
    estimate: (before, after, { options }) => costOfPoints(before, after, { own: 0, against: 1 / options.pointsInCup }),
  },
  statistics: teamStatistics(credits),
  pace: { seconds: { bot: 7, person: 10, real: 18 }, sample: 250, people: { instead: standingPeople, share: 0.7 } },
  contest: { target: STANDING.target },
};
