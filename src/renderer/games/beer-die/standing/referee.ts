import { GUESSES, type StandingState, type Toss } from '@shared/games/beer-die/standing/types';
import { membersOf, opponentsOf, partnerOf, PLAYERS, teamOf, TEAMS } from '@shared/games/beer-die/teams';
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
  question: 'Off a cup, and then?',
  keys: [
    key('Caught', tossed('far', 'caught', { tink: true })),
    key('Dropped', tossed('far', 'dropped', { tink: true })),
    key('Stayed on', tossed('far', 'stayed', { tink: true })),
    key('Field goal', tossed('far', 'dropped', { fieldGoal: true })),
    key('Off their own cup', tossed('far', 'dropped', { ownTink: true })),
  ],
};

function tossKeys({ state, setup }: Position<StandingState>): KeypadKey[] {
  const [tosser = 0] = state.tossers;
  const defenders = opponentsOf(tosser);
  const name = (player: number): string => nameOf(setup, player);
  const sinks = [
    ...defenders.map((cup) => key(name(cup), tossed('far', 'cup', { cup }))),
    ...membersOf(teamOf(tosser)).map((cup) => key(`${name(cup)}: self-sink`, tossed('short', 'cup', { cup }))),
  ];
  const kicks = [
    ...defenders.map((kicker) =>
      key(`${name(kicker)} to ${name(partnerOf(kicker))}`, tossed('off', 'caught', { fifa: { kicker } })),
    ),
    ...defenders.map((kicker) => key(`${name(kicker)}: no catch`, tossed('off', 'dropped', { fifa: { kicker } }))),
    ...defenders.map((kicker) =>
      key(`${name(kicker)}: hit the table`, tossed('off', 'dropped', { fifa: { kicker, table: true } })),
    ),
  ];
  return [
    key('Caught', tossed('far', 'caught')),
    key('Dropped', tossed('far', 'dropped')),
    key('Stayed on', tossed('far', 'stayed')),
    key('Missed the table', tossed('off', 'dropped')),
    // A dead toss goes in with its likeliest end, which changes nothing.
    key('Low', tossed('far', 'caught', { low: true })),
    key('Short', tossed('short', 'caught')),
    key('Tink…', TINKS),
    key('Sink…', { question: 'In whose cup?', keys: sinks }),
    ...(state.options.fifa ? [key('FIFA…', { question: 'Who kicked?', keys: kicks })] : []),
  ];
}

export function keypad(position: Position<StandingState>): Keypad {
  const { state, setup } = position;
  switch (state.phase.awaiting) {
    case 'call': {
      const calls = TEAMS.flatMap((team) => GUESSES.map((guess) => ({ team, guess })));
      return {
        question: 'Who calls what?',
        keys: calls.map((call) =>
          key(`${nameOf(setup, 2 * call.team)}: ${call.guess}`, {
            question: 'The roll shows',
            keys: faceKeys((face) => ({ type: 'call', ...call, face })),
          }),
        ),
      };
    }
    case 'spit':
      return { question: 'The spit shows', keys: faceKeys((face) => ({ type: 'spit', face })) };
    case 'forfeit':
      return {
        question: 'The forfeit',
        keys: [
          key('They do it', { type: 'forfeit', accept: true }),
          key('They give up', { type: 'forfeit', accept: false }),
        ],
      };
    default:
      return { keys: tossKeys(position) };
  }
}

const LANDINGS: Among = Object.entries({
  far: 'Far half',
  short: 'Short',
  line: 'On the line',
  off: 'Missed the table',
});
const ENDS: Among = Object.entries({ caught: 'Caught', dropped: 'Dropped', stayed: 'Stayed on', cup: 'In a cup' });
const MISSES: Among = Object.entries({
  floor: 'Floor',
  'two-hands': 'Two hands',
  trap: 'Trap',
  'over-table': 'Over the table',
  retouched: 'Back on the table',
});
const BOBBLES: Among = Object.entries({ accidental: 'Accidental', deliberate: 'Deliberate' });
const CONTACTS: Among = Object.entries({ pick: 'Pick', 'moving-pick': 'Moving pick', tackle: 'Tackle' });
const PARTS: Among = Object.entries({ head: 'Head', other: 'Something else' });
const ANSWERS: Among = [
  [true, 'They do it'],
  [false, 'They give up'],
];

export function forms({ state, setup }: Position<StandingState>): Form[] {
  const all = named(setup, PLAYERS);
  const defenders = named(setup, opponentsOf(state.tossers[0] ?? 0));
  const by = choice('by', 'Tossed by', optional(named(setup, state.tossers), 'In order'));
  const tossFields: Form['fields'] = (draft) => {
    const { landed, end, fifa } = draft as Partial<Toss>;
    const kicked = landed === 'off' && fifa?.kicker !== undefined;
    const inPlay = landed !== 'off' || kicked;
    return [
      choice('landed', 'Landed', LANDINGS),
      landed === 'off' && state.options.fifa && choice('fifa.kicker', 'Kicked by', optional(defenders, 'Nobody')),
      kicked && count('fifa.kicks', 'Touches', 1, 9),
      kicked && choice('fifa.part', 'With', optional(PARTS, 'Foot')),
      choice('end', 'Ended', inPlay ? ENDS : ENDS.slice(0, 2)),
      (end === 'caught' || end === 'dropped') && choice('defender', 'Defender', optional(defenders)),
      end === 'dropped' && choice('how', 'How', optional(MISSES)),
      inPlay &&
        (end === 'cup' ? choice('cup', 'Whose cup', all) : choice('cup', 'Bounced out of', optional(all, 'No cup'))),
      choice('bobble', 'Bobble', optional(BOBBLES, 'None')),
      choice('contact', 'Contact', optional(CONTACTS, 'None')),
      by,
      flag('low', 'Low'),
      inPlay && flag('tink', 'Tink'),
      inPlay && flag('ownTink', 'Own tink'),
      inPlay && flag('fieldGoal', 'Field goal'),
      kicked && flag('fifa.table', 'Kicked onto the table'),
    ];
  };
  const teams: Among = TEAMS.map((team) => [team, namesOf(setup, membersOf(team))]);
  const guesses: Among = Object.entries({ high: 'High', low: 'Low' });
  return [
    { type: 'toss', label: 'A toss in full', thrown: true, fields: tossFields },
    {
      type: 'call',
      label: 'Opening call',
      thrown: true,
      fields: () => [
        choice('team', 'Who', teams),
        choice('guess', 'Called', guesses),
        choice('face', 'Face', FACE_CHOICES),
      ],
    },
    {
      type: 'blitz',
      label: 'Blitz',
      thrown: true,
      fields: () => [by, choice('cup', 'Sunk', optional(defenders, 'No cup'))],
    },
    { type: 'spit', label: 'Spit', thrown: true, fields: () => [choice('face', 'Face', FACE_CHOICES)] },
    { type: 'forfeit', label: 'Forfeit', fields: () => [choice('accept', 'Answer', ANSWERS)] },
    { type: 'retoss', label: 'Retoss', thrown: true, fields: () => [] },
    ...tableForms(setup, PLAYERS, state.score),
  ];
}
