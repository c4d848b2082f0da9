import type { Player } from '../../../engine/rules.ts';
import { SEATED } from '../numbers.ts';
import { addTo, withTeam, type Team } from '../teams.ts';
import { CHUG_RULES } from './types.ts';
import type { ChugCause, Cup, FullCupCause, Offence, Result, SeatedOptions, SeatedState, SeatedStep } from './types.ts';

export const freshCup = ({ sipsInCup }: SeatedOptions): Cup => ({ level: sipsInCup, marks: 0 });

/** The team drinks so many sips and has a fresh cup, with nothing on it to flick. */
const refill = (state: SeatedState, team: Team, drunk: number): SeatedState => ({
  ...state,
  cups: withTeam(state.cups, team, freshCup(state.options)),
  drunk: addTo(state.drunk, team, drunk),
  flickable: withTeam(state.flickable, team, 0),
});

/** SE-2: a mark and a sip. The last mark takes all that is left. */
export const sip =
  (team: Team, cause: Offence | 'plink'): SeatedStep =>
  (state) => {
    const { level, marks } = state.cups[team];
    if (marks + 1 === state.options.sipsInCup) {
      return {
        state: refill(state, team, level),
        events: [{ type: 'last-mark', rule: 'SE-2', team, cause, drunk: level }],
      };
    }
    return {
      state: {
        ...state,
        cups: withTeam(state.cups, team, { level: level - 1, marks: marks + 1 }),
        drunk: addTo(state.drunk, team, 1),
        flickable: addTo(state.flickable, team, 1),
      },
      events: [{ type: 'sip', rule: cause === 'plink' ? 'SE-5' : 'SE-4', team, cause }],
    };
  };

/** SE-2: all that is left. */
export const chug =
  (team: Team, cause: ChugCause, player: Player): SeatedStep =>
  (state) => {
    const drunk = state.cups[team].level;
    return {
      state: refill(state, team, drunk),
      events: [{ type: 'chug', rule: CHUG_RULES[cause], team, cause, player, drunk }],
    };
  };

/** SE-7, SE-9: whole cups, whatever was left in the last. */
export const fullCups =
  (team: Team, cause: FullCupCause): SeatedStep =>
  (state) => {
    const cups = SEATED.fullCups[cause];
    const drunk = cups * state.options.sipsInCup;
    return {
      state: refill(state, team, drunk),
      events: [{ type: 'full-cups', rule: cause === 'spill' ? 'SE-9' : 'SE-7', team, cause, cups, drunk }],
    };
  };

/** SE-3: the sip goes back into the cup, and its mark stays. */
export function flick(state: SeatedState, team: Team): Result {
  const cup = state.cups[team];
  return {
    state: {
      ...state,
      cups: withTeam(state.cups, team, { ...cup, level: cup.level + 1 }),
      drunk: addTo(state.drunk, team, -1),
      flickable: addTo(state.flickable, team, -1),
    },
    events: [{ type: 'flicked', rule: 'SE-3', team }],
  };
}
