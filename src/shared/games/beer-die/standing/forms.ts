import {
  count,
  FACE_OPTIONS,
  flag,
  named,
  oneOf,
  optional,
  tableForms,
  type Among,
  type Form,
} from '../../../match/forms.ts';
import type { Position } from '../../../match/game.ts';
import { namesOf } from '../../../match/names.ts';
import type { Wording } from '../../../text/index.ts';
import { membersOf, opponentsOf, PLAYERS, TEAMS } from '../teams.ts';
import type { StandingState, Toss } from './types.ts';

const landings = ({ t }: Wording): Among =>
  Object.entries({
    far: t('Far half'),
    short: t('Short'),
    line: t('On the line'),
    off: t('Missed the table'),
  });
const ends = ({ t }: Wording): Among =>
  Object.entries({
    caught: t('Caught'),
    dropped: t('Dropped'),
    stayed: t('Stayed on'),
    cup: t('In a cup'),
  });
const misses = ({ t }: Wording): Among =>
  Object.entries({
    floor: t('Floor'),
    'two-hands': t('Two hands'),
    trap: t('Trap'),
    'over-table': t('Over the table'),
    retouched: t('Back on the table'),
  });
const bobbles = ({ t }: Wording): Among => Object.entries({ accidental: t('Accidental'), deliberate: t('Deliberate') });
const contacts = ({ t }: Wording): Among =>
  Object.entries({ pick: t('Pick'), 'moving-pick': t('Moving pick'), tackle: t('Tackle') });
const parts = ({ t }: Wording): Among => Object.entries({ head: t('Head'), other: t('Something else') });
const answers = ({ t }: Wording): Among => [
  [true, t('They do it')],
  [false, t('They give up')],
];

export function forms({ state, setup }: Position<StandingState>, words: Wording): Form[] {
  const { t } = words;
  const all = named(setup, PLAYERS);
  const defenders = named(setup, opponentsOf(state.tossers[0] ?? 0));
  const by = oneOf('by', t('Tossed by'), optional(named(setup, state.tossers), t('In order')));
  const tossFields: Form['fields'] = (draft) => {
    const { landed, end, fifa } = draft as Partial<Toss>;
    const kicked = landed === 'off' && fifa?.kicker !== undefined;
    const inPlay = landed !== 'off' || kicked;
    return [
      oneOf('landed', t('Landed'), landings(words)),
      landed === 'off' && state.options.fifa && oneOf('fifa.kicker', t('Kicked by'), optional(defenders, t('Nobody'))),
      kicked && count('fifa.kicks', t('Touches'), 1, 9),
      kicked && oneOf('fifa.part', t('With'), optional(parts(words), t('Foot'))),
      oneOf('end', t('Ended'), inPlay ? ends(words) : ends(words).slice(0, 2)),
      (end === 'caught' || end === 'dropped') && oneOf('defender', t('Defender'), optional(defenders, t('Not said'))),
      end === 'dropped' && oneOf('how', t('How'), optional(misses(words), t('Not said'))),
      inPlay &&
        (end === 'cup'
          ? oneOf('cup', t('Whose cup'), all)
          : oneOf('cup', t('Bounced out of'), optional(all, t('No cup')))),
      oneOf('bobble', t('Bobble'), optional(bobbles(words), t('None'))),
      oneOf('contact', t('Contact'), optional(contacts(words), t('None'))),
      by,
      flag('low', t('Low')),
      inPlay && flag('tink', t('Tink')),
      inPlay && flag('ownTink', t('Own tink')),
      inPlay && flag('fieldGoal', t('Field goal')),
      kicked && flag('fifa.table', t('Kicked onto the table')),
    ];
  };
  const teams: Among = TEAMS.map((team) => [team, namesOf(setup, membersOf(team), words)]);
  const guesses: Among = Object.entries({ high: t('High'), low: t('Low') });
  return [
    { type: 'toss', label: t('A toss in full'), thrown: true, fields: tossFields },
    {
      type: 'call',
      label: t('Opening call'),
      thrown: true,
      fields: () => [
        oneOf('team', t('Who'), teams),
        oneOf('guess', t('Called'), guesses),
        oneOf('face', t('Face'), FACE_OPTIONS),
      ],
    },
    {
      type: 'blitz',
      label: t('Blitz'),
      thrown: true,
      fields: () => [by, oneOf('cup', t('Sunk'), optional(defenders, t('No cup')))],
    },
    { type: 'spit', label: t('Spit'), thrown: true, fields: () => [oneOf('face', t('Face'), FACE_OPTIONS)] },
    { type: 'forfeit', label: t('Forfeit'), fields: () => [oneOf('accept', t('Answer'), answers(words))] },
    { type: 'retoss', label: t('Retoss'), thrown: true, fields: () => [] },
    ...tableForms(setup, PLAYERS, words, state.score),
  ];
}
