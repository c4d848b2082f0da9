import { GUESSES, type StandingState, type Toss } from '#shared/games/beer-die/standing/types.ts';
import { membersOf, opponentsOf, teamOf, TEAMS } from '#shared/games/beer-die/teams.ts';
import { t } from '#shared/text/index.ts';
import { nameOf } from '../../../match/words.ts';
import { faceKeys, key, type Keypad, type KeypadKey } from '../../../referee/keypad.ts';
import type { Position } from '../../screens.ts';

const tossed = (landed: Toss['landed'], end: Toss['end'], more?: Partial<Toss>): KeypadKey['enters'] => ({
  type: 'toss',
  landed,
  end,
  ...more,
});

const TINKS: Keypad = {
  question: t('Off a cup, and then?'),
  keys: [
    key(t('Caught'), tossed('far', 'caught', { tink: true })),
    key(t('Dropped'), tossed('far', 'dropped', { tink: true })),
    key(t('Stayed on'), tossed('far', 'stayed', { tink: true })),
    key(t('Field goal'), tossed('far', 'dropped', { fieldGoal: true })),
    key(t('Off their own cup'), tossed('far', 'dropped', { ownTink: true })),
  ],
};

function tossKeys({ state, setup }: Position<StandingState>): KeypadKey[] {
  const [tosser = 0] = state.tossers;
  const defenders = opponentsOf(tosser);
  const name = (player: number): string => nameOf(setup, player);
  const sinks = [
    ...defenders.map((cup) => key(name(cup), tossed('far', 'cup', { cup }))),
    ...membersOf(teamOf(tosser)).map((cup) =>
      key(t('{name}: self-sink', { name: name(cup) }), tossed('short', 'cup', { cup })),
    ),
  ];
  const kicks = [
    ...defenders.map((kicker) =>
      key(t('{name}: partner caught', { name: name(kicker) }), tossed('off', 'caught', { fifa: { kicker } })),
    ),
    ...defenders.map((kicker) =>
      key(t('{name}: no catch', { name: name(kicker) }), tossed('off', 'dropped', { fifa: { kicker } })),
    ),
    ...defenders.map((kicker) =>
      key(
        t('{name}: hit the table', { name: name(kicker) }),
        tossed('off', 'dropped', { fifa: { kicker, table: true } }),
      ),
    ),
  ];
  return [
    key(t('Caught'), tossed('far', 'caught')),
    key(t('Dropped'), tossed('far', 'dropped')),
    key(t('Stayed on'), tossed('far', 'stayed')),
    key(t('Missed the table'), tossed('off', 'dropped')),
    // A dead toss goes in with its likeliest end, which changes nothing.
    key(t('Low'), tossed('far', 'caught', { low: true })),
    key(t('Short'), tossed('short', 'caught')),
    key(t('Tink…'), TINKS),
    key(t('Sink…'), { question: t('In whose cup?'), keys: sinks }),
    ...(state.options.fifa ? [key(t('FIFA…'), { question: t('Who kicked?'), keys: kicks })] : []),
  ];
}

export function keypad(position: Position<StandingState>): Keypad {
  const { state, setup } = position;
  switch (state.phase.awaiting) {
    case 'call': {
      const calls = TEAMS.flatMap((team) => GUESSES.map((guess) => ({ team, guess })));
      return {
        question: t('Who calls what?'),
        keys: calls.map((call) =>
          key(
            t('{name}: {guess, select, high {high} other {low}}', {
              name: nameOf(setup, 2 * call.team),
              guess: call.guess,
            }),
            {
              question: t('The roll shows'),
              keys: faceKeys((face) => ({ type: 'call', ...call, face })),
            },
          ),
        ),
      };
    }
    case 'spit':
      return { question: t('The spit shows'), keys: faceKeys((face) => ({ type: 'spit', face })) };
    case 'forfeit':
      return {
        question: t('The forfeit'),
        keys: [
          key(t('They do it'), { type: 'forfeit', accept: true }),
          key(t('They give up'), { type: 'forfeit', accept: false }),
        ],
      };
    default:
      return { keys: tossKeys(position) };
  }
}
