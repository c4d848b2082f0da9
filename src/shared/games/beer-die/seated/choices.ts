import { compact } from 'es-toolkit';
import type { Face } from '../../../engine/rules.ts';
import type { Position } from '../../../match/game.ts';
import { act, type Play } from '../../../match/plays.ts';
import { button, keypad, pickFace, pickPlayer, type Aside, type Prompt } from '../../../match/prompt.ts';
import { peopleIn } from '../../../match/seats.ts';
import type { Wording } from '../../../text/index.ts';
import { reachPrompt, spitPrompt, tossChoice } from '../choices.ts';
import type { Rally } from '../rally/types.ts';
import { membersOf, opponentsOf, teamOf, TEAMS } from '../teams.ts';
import { seated } from './rules.ts';
import type { SeatedState, Throw } from './types.ts';
import { isBanned } from './words.ts';

const thrown = (facts: Omit<Throw, 'type'>): Play => act({ type: 'throw', ...facts });

const plinks = ({ t }: Wording): Prompt =>
  keypad(t('A plink, and then?'), [
    button('plink-caught', t('Caught'), thrown({ result: 'caught', plinks: 1 })),
    button('plink-dropped', t('Dropped'), thrown({ result: 'dropped', plinks: 1 })),
    button('plink-out', t('Out'), thrown({ result: 'out', plinks: 1 })),
    button('off-cup', t('Caught off the cup'), thrown({ result: 'caught', plinks: 1, offCup: true })),
    button('plinks-caught', t('Two plinks, caught'), thrown({ result: 'caught', plinks: 2 })),
    button('plinks-out', t('Two plinks, out'), thrown({ result: 'out', plinks: 2 })),
    button('spill', t('Spilt the cup'), thrown({ result: 'spill' })),
  ]);

function realPrompt({ state, setup }: Position<SeatedState>, words: Wording): Prompt {
  const { t } = words;
  if (state.phase.awaiting === 'spit') {
    const spit = (face: Face | 'off'): Play => act({ type: 'spit', face });
    return keypad(t('The spit shows'), [...pickFace(spit), button('off', t('Off the table'), spit('off'))]);
  }
  const cups = pickPlayer(setup, opponentsOf(state.thrower), (cup) => thrown({ result: 'plunk', cup }));
  return keypad(undefined, [
    button('caught', t('Caught'), thrown({ result: 'caught' })),
    button('dropped', t('Dropped'), thrown({ result: 'dropped' })),
    button('out', t('Out'), thrown({ result: 'out' })),
    button('heinous', t('Missed the table'), thrown({ result: 'heinous' })),
    // A fault goes in with its likeliest result, which changes neither the score nor the sips.
    button('whip', t('Low: a whip'), thrown({ result: 'caught', faults: ['whip'] })),
    button('short', t('Short'), thrown({ result: 'caught', faults: ['short'] })),
    button('plink', t('Plink…'), plinks(words)),
    button(
      'plunk',
      t('Plunk…'),
      keypad(t('In whose cup?'), [...cups, button('own-cup', t('Their own'), thrown({ result: 'own-cup' }))]),
    ),
    button(
      'stayed',
      t('Stayed on…'),
      keypad(
        t('It shows'),
        pickFace((face) => thrown({ result: 'stayed', face })),
      ),
    ),
  ]);
}

export function prompt(position: Position<SeatedState, Rally>, words: Wording): Prompt | undefined {
  const { setup, state, real, live } = position;
  const { phase, thrower } = state;
  if (phase.awaiting === null) return undefined;
  if (real) return realPrompt(position, words);
  if (live) return reachPrompt(setup, live, words);
  if (phase.awaiting === 'spit') return spitPrompt(phase.owner, words);
  return { players: [thrower], choices: [tossChoice(state, thrower, words)] };
}

/** What only the room can see or hear is called by anyone. Bots neither talk nor stand. */
export function asides({ setup, state }: Position<SeatedState>, { t }: Wording): Aside[] {
  const allowed = seated.allowed(state);
  if (allowed.length === 0 || setup.meta?.practice) return [];
  const teams = TEAMS.filter((team) => peopleIn(setup).some((player) => teamOf(player) === team));
  const flicker = teams.find((team) => allowed.includes('flick') && state.flickable[team] > 0);
  const bansWords = isBanned(undefined, state.options);
  return compact<Aside | false>([
    ...teams.flatMap((team) => [
      bansWords && {
        ...button(`said-${team}`, t('Said it!'), act({ type: 'said', player: membersOf(team)[0] })),
        side: team,
      },
      { ...button(`stood-${team}`, t('Stood up!'), { type: 'stood', team }), side: team },
    ]),
    flicker !== undefined && {
      ...button('flick', t('Flick the sip'), act({ type: 'flick', team: flicker })),
      side: flicker,
    },
    allowed.includes('spectator') &&
      button('spectator', t('Spectator said it!'), act({ type: 'spectator', name: t('A spectator') })),
  ]);
}
