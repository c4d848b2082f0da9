import type { StandingState, Toss } from '#shared/games/beer-die/standing/types.ts';
import { membersOf, opponentsOf, PLAYERS, TEAMS } from '#shared/games/beer-die/teams.ts';
import { t } from '#shared/text/index.ts';
import { namesOf } from '../../../match/words.ts';
import { choice, count, FACE_CHOICES, flag, named, optional, tableForms } from '../../../referee/forms.ts';
import type { Among, Form } from '../../../referee/forms.ts';
import type { Position } from '../../screens.ts';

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
