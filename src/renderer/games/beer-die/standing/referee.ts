import { GUESSES, type StandingState, type Toss } from '@shared/games/beer-die/standing/types';
import { membersOf, opponentsOf, partnerOf, PLAYERS, teamOf, TEAMS } from '@shared/games/beer-die/teams';
import { t } from '@shared/text';
import { nameOf, namesOf } from '../../../match/words';
import { choice, count, FACE_CHOICES, flag, named, optional, tableForms } from '../../../referee/forms';
import type { Among, Form } from '../../../referee/forms';
import { faceKeys, key, type Keypad, type KeypadKey } from '../../../referee/keypad';
import type { Position } from '../../screens';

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
      key(
        t('{kicker} to {partner}', { kicker: name(kicker), partner: name(partnerOf(kicker)) }),
        tossed('off', 'caught', { fifa: { kicker } }),
      ),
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

const LANDINGS: Among = Object.entries({
  far: t('Far half'),
  short: t('Short'),
  line: t('On the line'),
  off: t('Missed the table'),
});
const ENDS: Among = Object.entries({
  caught: t('Caught'),
  dropped: t('Dropped'),
  stayed: t('Stayed on'),
  cup: t('In a cup'),
});
const MISSES: Among = Object.entries({
  floor: t('Floor'),
  'two-hands': t('Two hands'),
  trap: t('Trap'),
  'over-table': t('Over the table'),
  retouched: t('Back on the table'),
});
const BOBBLES: Among = Object.entries({ accidental: t('Accidental'), deliberate: t('Deliberate') });
const CONTACTS: Among = Object.entries({ pick: t('Pick'), 'moving-pick': t('Moving pick'), tackle: t('Tackle') });
const PARTS: Among = Object.entries({ head: t('Head'), other: t('Something else') });
const ANSWERS: Among = [
  [true, t('They do it')],
  [false, t('They give up')],
];

export function forms({ state, setup }: Position<StandingState>): Form[] {
  const all = named(setup, PLAYERS);
  const defenders = named(setup, opponentsOf(state.tossers[0] ?? 0));
  const by = choice('by', t('Tossed by'), optional(named(setup, state.tossers), t('In order')));
  const tossFields: Form['fields'] = (draft) => {
    const { landed, end, fifa } = draft as Partial<Toss>;
    const kicked = landed === 'off' && fifa?.kicker !== undefined;
    const inPlay = landed !== 'off' || kicked;
    return [
      choice('landed', t('Landed'), LANDINGS),
      landed === 'off' && state.options.fifa && choice('fifa.kicker', t('Kicked by'), optional(defenders, t('Nobody'))),
      kicked && count('fifa.kicks', t('Touches'), 1, 9),
      kicked && choice('fifa.part', t('With'), optional(PARTS, t('Foot'))),
      choice('end', t('Ended'), inPlay ? ENDS : ENDS.slice(0, 2)),
      (end === 'caught' || end === 'dropped') && choice('defender', t('Defender'), optional(defenders)),
      end === 'dropped' && choice('how', t('How'), optional(MISSES)),
      inPlay &&
        (end === 'cup'
          ? choice('cup', t('Whose cup'), all)
          : choice('cup', t('Bounced out of'), optional(all, t('No cup')))),
      choice('bobble', t('Bobble'), optional(BOBBLES, t('None'))),
      choice('contact', t('Contact'), optional(CONTACTS, t('None'))),
      by,
      flag('low', t('Low')),
      inPlay && flag('tink', t('Tink')),
      inPlay && flag('ownTink', t('Own tink')),
      inPlay && flag('fieldGoal', t('Field goal')),
      kicked && flag('fifa.table', t('Kicked onto the table')),
    ];
  };
  const teams: Among = TEAMS.map((team) => [team, namesOf(setup, membersOf(team))]);
  const guesses: Among = Object.entries({ high: t('High'), low: t('Low') });
  return [
    { type: 'toss', label: t('A toss in full'), thrown: true, fields: tossFields },
    {
      type: 'call',
      label: t('Opening call'),
      thrown: true,
      fields: () => [
        choice('team', t('Who'), teams),
        choice('guess', t('Called'), guesses),
        choice('face', t('Face'), FACE_CHOICES),
      ],
    },
    {
      type: 'blitz',
      label: t('Blitz'),
      thrown: true,
      fields: () => [by, choice('cup', t('Sunk'), optional(defenders, t('No cup')))],
    },
    { type: 'spit', label: t('Spit'), thrown: true, fields: () => [choice('face', t('Face'), FACE_CHOICES)] },
    { type: 'forfeit', label: t('Forfeit'), fields: () => [choice('accept', t('Answer'), ANSWERS)] },
    { type: 'retoss', label: t('Retoss'), thrown: true, fields: () => [] },
    ...tableForms(setup, PLAYERS, state.score),
  ];
}
