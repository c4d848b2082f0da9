import type { Call, Ruled } from '../../../match/calls.ts';
import { nameOf, namesOf } from '../../../match/names.ts';
import type { Wording } from '../../../text/index.ts';
import { membersOf } from '../teams.ts';
import { forfeitWords } from './forfeit.ts';
import type { NoPointReason, StandingEvent, StandingState, Toss, Way } from './types.ts';

type View = Ruled<StandingState, StandingEvent>;

const ways = ({ t }: Wording): Record<Way, string> => ({
  sink: t('Sink!'),
  plain: t('Dropped'),
  tink: t('Tink!'),
  'field-goal': t('Field goal!'),
  fifa: t('FIFA!'),
  'failed-fifa': t('Kicked onto the table'),
});

const misses = ({ t }: Wording): Record<NonNullable<Toss['how']>, string> => ({
  floor: t('Dropped'),
  'two-hands': t('Caught with two hands'),
  trap: t('Trapped'),
  'over-table': t('Caught over the table'),
  retouched: t('Bobbled back on the table'),
});

const noPoints = ({ t }: Wording): Record<NoPointReason, string> => ({
  low: t('Low: too flat'),
  short: t('Short: too weak'),
  line: t('On the line'),
  'own-cup': t('In their own cup!'),
  off: t('Missed the table'),
  caught: t('Caught'),
  stayed: t('Stayed on the table'),
  'own-tink': t('Off their own cup'),
  pick: t('A pick is a foul'),
  'moving-pick': t('A moving pick'),
  tackle: t('A tackle is a foul'),
  'kick-not-caught': t('Kicked, but not caught'),
  'kick-own-tink': t('Kicked off a tosser’s cup'),
  'caught-by-kicker': t('The kicker may not catch'),
  'too-many-kicks': t('Too many kicks'),
  'not-foot-or-head': t('Feet and head only'),
  'no-fifas-left': t('No FIFAs left'),
  'fifa-cannot-win': t('No winning on a FIFA'),
});

/** The headline that an event would make, and what follows from it. */
function describe(event: StandingEvent, { events, setup, state }: View, words: Wording): Partial<Call> {
  const { t } = words;
  const toss = events.find((each) => each.type === 'tossed')?.toss;
  switch (event.type) {
    case 'called':
      return {
        title: t('{guess, select, high {High} other {Low}} was {right, select, true {right} other {wrong}}', {
          guess: event.guess,
          right: event.first === event.team,
        }),
        detail: t('{team} toss first.', { team: namesOf(setup, membersOf(event.first), words) }),
        faces: [event.face],
      };
    case 'retoss':
      return { title: t('Retoss'), detail: t('The toss is taken again.') };
    case 'bounced-out':
      return {
        detail: event.countsAs === 'sunk' ? t('Out of plastic still counts.') : t('It jumped out of the glass.'),
      };
    case 'self-sink':
      return {
        title: t('Self-sink!'),
        detail: t('Forfeit for {names}: “{forfeit}”, or lose.', {
          names: namesOf(setup, event.owing, words),
          forfeit: forfeitWords(state.options.forfeit, t),
        }),
        loud: true,
      };
    case 'forfeit':
      return { title: event.accepted ? t('Forfeit paid') : t('Forfeit declined') };
    case 'bad-bobble':
      return { title: t('No bobbles here') };
    case 'points':
      return {
        title: event.way === 'plain' && toss?.how ? misses(words)[toss.how] : ways(words)[event.way],
        detail:
          event.points === 0
            ? t('No point at this table.')
            : t('{points, plural, one {# point} other {# points}} for {team}.', {
                points: event.points,
                team: namesOf(setup, membersOf(event.team), words),
              }),
        loud: true,
      };
    case 'no-point': {
      const catcher = event.reason === 'caught' ? toss?.defender : undefined;
      return {
        title:
          catcher === undefined
            ? noPoints(words)[event.reason]
            : t('Caught by {name}', { name: nameOf(setup, catcher) }),
        detail: t('No point.'),
      };
    }
    case 'kill-and-fill': {
      // House points can empty several cups, which is said once.
      const beers = events.filter(({ type }) => type === event.type);
      if (event !== beers[0]) return {};
      const detail = t(
        '{names} {people, plural, one {kills and fills} other {kill and fill}}{times, plural, one {} other { # times}}.',
        { names: namesOf(setup, event.players, words), people: event.players.length, times: beers.length },
      );
      return { detail, loud: true };
    }
    case 'spat':
      return { title: event.safe ? t('A safe spit') : t('Spat a five!'), faces: [event.face] };
    case 'blitz':
      return event.cup === undefined
        ? { title: t('The blitz fails'), detail: t('It does not use up the toss.') }
        : { title: t('Blitz!') };
    default:
      return {};
  }
}

export function call(view: View, words: Wording): Call | undefined {
  const { t } = words;
  const { events } = view;
  if (events.length === 0)
    return { title: t('High or low?'), detail: t('4 to 6 is high. Call the roll right to toss first.'), rule: 'ST-1' };
  const parts = events.map((event) => ({ ...describe(event, view, words), rule: event.rule }));
  const { title, rule, faces } = parts.find((part) => part.title) ?? {};
  if (!title) return undefined;
  return {
    title,
    rule,
    faces,
    detail: parts.flatMap(({ detail }) => detail ?? []).join(' '),
    loud: parts.some(({ loud }) => loud),
  };
}
