import { compact } from 'es-toolkit';
import type { Setup } from '../../../engine/record.ts';
import type { Player } from '../../../engine/rules.ts';
import type { Position } from '../../../match/game.ts';
import { nameOf } from '../../../match/names.ts';
import { act, type Play } from '../../../match/plays.ts';
import { button, keypad, pickFace, pickPlayer, type Choice, type Prompt } from '../../../match/prompt.ts';
import type { Wording } from '../../../text/index.ts';
import { reachPrompt, spitPrompt, tossChoice } from '../choices.ts';
import type { Rally } from '../rally/types.ts';
import { membersOf, opponentsOf, teamOf, TEAMS, type Team } from '../teams.ts';
import { CALLERS } from './simulation.ts';
import { GUESSES, type Guess, type Kick, type StandingState, type Toss } from './types.ts';

const tossed = (landed: Toss['landed'], end: Toss['end'], more?: Partial<Toss>): Play =>
  act({ type: 'toss', landed, end, ...more });

const forfeit = (accept: boolean): Play => act({ type: 'forfeit', accept });

const tinks = ({ t }: Wording): Prompt =>
  keypad(t('Off a cup, and then?'), [
    button('tink-caught', t('Caught'), tossed('far', 'caught', { tink: true })),
    button('tink-dropped', t('Dropped'), tossed('far', 'dropped', { tink: true })),
    button('tink-stayed', t('Stayed on'), tossed('far', 'stayed', { tink: true })),
    button('field-goal', t('Field goal'), tossed('far', 'dropped', { fieldGoal: true })),
    button('own-tink', t('Off their own cup'), tossed('far', 'dropped', { ownTink: true })),
  ]);

function sinks(setup: Setup, tosser: Player, { t }: Wording): Prompt {
  const selfSinks = pickPlayer(setup, membersOf(teamOf(tosser)), (cup) => tossed('short', 'cup', { cup }));
  return keypad(t('In whose cup?'), [
    ...pickPlayer(setup, opponentsOf(tosser), (cup) => tossed('far', 'cup', { cup })),
    ...selfSinks.map((choice) => ({ ...choice, label: t('{name}: self-sink', { name: choice.label }) })),
  ]);
}

function kicks(setup: Setup, tosser: Player, { t }: Wording): Prompt {
  const each = (id: string, label: (name: string) => string, end: Toss['end'], more?: Partial<Kick>): Choice[] =>
    opponentsOf(tosser).map((kicker) =>
      button(`${id}-${kicker}`, label(nameOf(setup, kicker)), tossed('off', end, { fifa: { kicker, ...more } })),
    );
  return keypad(t('Who kicked?'), [
    ...each('kick-caught', (name) => t('{name}: partner caught', { name }), 'caught'),
    ...each('kick-dropped', (name) => t('{name}: no catch', { name }), 'dropped'),
    ...each('kick-on-table', (name) => t('{name}: hit the table', { name }), 'dropped', { table: true }),
  ]);
}

function realPrompt({ state, setup }: Position<StandingState>, words: Wording): Prompt {
  const { t } = words;
  const [tosser = 0] = state.tossers;
  const calling = (team: Team, guess: Guess): Choice =>
    button(
      `${guess}-${team}`,
      t('{name}: {guess, select, high {high} other {low}}', { name: nameOf(setup, 2 * team), guess }),
      keypad(
        t('The roll shows'),
        pickFace((face) => act({ type: 'call', team, guess, face })),
      ),
    );
  switch (state.phase.awaiting) {
    case 'call':
      return keypad(
        t('Who calls what?'),
        TEAMS.flatMap((team) => GUESSES.map((guess) => calling(team, guess))),
      );
    case 'spit':
      return keypad(
        t('The spit shows'),
        pickFace((face) => act({ type: 'spit', face })),
      );
    case 'forfeit':
      return keypad(t('The forfeit'), [
        button('accept', t('They do it'), forfeit(true)),
        button('decline', t('They give up'), forfeit(false)),
      ]);
    default:
      return keypad(undefined, [
        button('caught', t('Caught'), tossed('far', 'caught')),
        button('dropped', t('Dropped'), tossed('far', 'dropped')),
        button('stayed', t('Stayed on'), tossed('far', 'stayed')),
        button('missed', t('Missed the table'), tossed('off', 'dropped')),
        // A dead toss goes in with its likeliest end, which changes nothing.
        button('low', t('Low'), tossed('far', 'caught', { low: true })),
        button('short', t('Short'), tossed('short', 'caught')),
        button('tink', t('Tink…'), tinks(words)),
        button('sink', t('Sink…'), sinks(setup, tosser, words)),
        ...(state.options.fifa ? [button('fifa', t('FIFA…'), kicks(setup, tosser, words))] : []),
      ]);
  }
}

/** ST-2: partners toss in either order. ST-11: each has one blitz. A phone has one pad, which is for the next toss. */
function tossPrompt(state: StandingState, words: Wording): Prompt {
  const [next, ...others] = state.tossers.flatMap((by) => [
    tossChoice(state, by, words),
    ...(state.blitzed[by] ? [] : [tossChoice(state, by, words, true)]),
  ]);
  return {
    players: state.tossers.slice(0, 1),
    choices: compact([next, ...others.map((choice) => ({ ...choice, by: [] }))]),
  };
}

export function prompt(position: Position<StandingState, Rally>, words: Wording): Prompt | undefined {
  const { t } = words;
  const { setup, state, real, live } = position;
  const { phase } = state;
  if (phase.awaiting === null) return undefined;
  if (real) return realPrompt(position, words);
  if (live) return reachPrompt(setup, live, words);
  switch (phase.awaiting) {
    case 'call':
      return {
        players: membersOf(CALLERS),
        choices: [
          button('high', t('High'), { type: 'drop', guess: 'high' }),
          button('low', t('Low'), { type: 'drop', guess: 'low' }),
        ],
      };
    case 'spit':
      return spitPrompt(phase.owner, words);
    case 'forfeit':
      return {
        players: membersOf(teamOf(phase.tosser)),
        choices: [button('accept', t('Do it'), forfeit(true)), button('decline', t('Give up'), forfeit(false))],
      };
    case 'toss':
      return tossPrompt(state, words);
  }
}
