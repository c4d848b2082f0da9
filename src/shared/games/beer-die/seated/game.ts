import { atTable } from '../../../engine/table.ts';
import type { Game } from '../../../match/game.ts';
import type { Credit } from '../../../match/statistics.ts';
import { beats, encore } from '../beats.ts';
import { tossId } from '../choices.ts';
import { SEATED } from '../numbers.ts';
import { costOfPoints, seatedPeople } from '../people.ts';
import { coached } from '../practice.ts';
import { botAim } from '../rally/bots.ts';
import type { Rally } from '../rally/types.ts';
import { defence, newSinks, teamStatistics } from '../statistics.ts';
import { membersOf } from '../teams.ts';
import { call } from './calls.ts';
import { asides, prompt } from './choices.ts';
import { forms } from './forms.ts';
import { seatedPage } from './rule-page.ts';
import { seated } from './rules.ts';
import { seatedSimulation } from './simulation.ts';
import type { SeatedEvent, SeatedOptions, SeatedState } from './types.ts';

/** Points cost nothing here, so this is what a simulated real table drinks, each, while one is scored. */
const GLASSES_A_POINT = 0.1;

const sipsOf = (event: SeatedEvent): number =>
  'drunk' in event ? event.drunk : event.type === 'sip' ? 1 : event.type === 'flicked' ? -1 : 0;

export const seatedGame: Game<SeatedState, SeatedEvent, Rally, SeatedOptions> = {
  rules: atTable(seated),
  rulePage: seatedPage,
  simulation: seatedSimulation,
  prompt,
  asides,
  forms,
  bot: ({ state, level }, random) =>
    state.phase.awaiting === 'throw'
      ? { choice: tossId(state.thrower), values: { aim: botAim(state, state.thrower, level, random) } }
      : undefined,
  call: (ruled, words) => coached(ruled, call(ruled, words), words),
  beats,
  encore,
  penalties: {
    of: (event) => ('team' in event ? [membersOf(event.team), sipsOf(event)] : undefined),
    inGlass: ({ options }) => options.sipsInCup,
    estimate: (before, after) => costOfPoints(before, after, { own: GLASSES_A_POINT, against: GLASSES_A_POINT }),
  },
  statistics: teamStatistics(({ events, state }, before) => [
    ...newSinks(state.plunks, before.plunks),
    ...events.flatMap((event): Credit[] => {
      if (event.type === 'point') return [[event.player, 'points', event.points]];
      if (event.type !== 'thrown') return [];
      return [[event.player, 'throws'], ...defence(event.defender, event.result)];
    }),
  ]),
  pace: { seconds: { bot: 6, person: 9, real: 15 }, sample: 250, people: { instead: seatedPeople, share: 0.55 } },
  contest: { target: SEATED.target, oldestStarts: true },
};
