import type { NoPointReason, StandingEvent, StandingState, Toss, Way } from '@shared/games/beer-die/standing/types';
import { membersOf } from '@shared/games/beer-die/teams';
import type { Call } from '../../../match/beats';
import { count, nameOf, namesOf } from '../../../match/words';
import type { Ruled } from '../../screens';

type View = Ruled<StandingState, StandingEvent>;

const WAYS: Record<Way, string> = {
  sink: 'Sink!',
  plain: 'Dropped',
  tink: 'Tink!',
  'field-goal': 'Field goal!',
  fifa: 'FIFA!',
  'failed-fifa': 'Kicked onto the table',
};

const MISSES: Record<NonNullable<Toss['how']>, string> = {
  floor: 'Dropped',
  'two-hands': 'Caught with two hands',
  trap: 'Trapped',
  'over-table': 'Caught over the table',
  retouched: 'Bobbled back on the table',
};

const NO_POINT: Record<NoPointReason, string> = {
  low: 'Low: too flat',
  short: 'Short: too weak',
  line: 'On the line',
  'own-cup': 'In their own cup!',
  off: 'Missed the table',
  caught: 'Caught',
  stayed: 'Stayed on the table',
  'own-tink': 'Off their own cup',
  pick: 'A pick is a foul',
  'moving-pick': 'A moving pick',
  tackle: 'A tackle is a foul',
  'kick-not-caught': 'Kicked, but not caught',
  'kick-own-tink': 'Kicked off a tosser’s cup',
  'caught-by-kicker': 'The kicker may not catch',
  'too-many-kicks': 'Too many kicks',
  'not-foot-or-head': 'Feet and head only',
  'no-fifas-left': 'No FIFAs left',
  'fifa-cannot-win': 'No winning on a FIFA',
};

/** The headline that an event would make, and what follows from it. */
function describe(event: StandingEvent, { events, setup, state }: View): Partial<Call> {
  const toss = events.find((each) => each.type === 'tossed')?.toss;
  switch (event.type) {
    case 'called':
      return {
        title: `${event.guess === 'high' ? 'High' : 'Low'} was ${event.first === event.team ? 'right' : 'wrong'}`,
        detail: `${namesOf(setup, membersOf(event.first))} toss first.`,
        faces: [event.face],
      };
    case 'retoss':
      return { title: 'Retoss', detail: 'The toss is taken again.' };
    case 'bounced-out':
      return { detail: event.countsAs === 'sunk' ? 'Out of plastic still counts.' : 'It jumped out of the glass.' };
    case 'self-sink':
      return {
        title: 'Self-sink!',
        detail: `Forfeit for ${namesOf(setup, event.owing)}: “${state.options.forfeit}”, or lose.`,
        loud: true,
      };
    case 'forfeit':
      return { title: event.accepted ? 'Forfeit paid' : 'Forfeit declined' };
    case 'bad-bobble':
      return { title: 'No bobbles here' };
    case 'points':
      return {
        title: event.way === 'plain' && toss?.how ? MISSES[toss.how] : WAYS[event.way],
        detail:
          event.points === 0
            ? 'No point at this table.'
            : `${count(event.points, 'point')} for ${namesOf(setup, membersOf(event.team))}.`,
        loud: true,
      };
    case 'no-point': {
      const by = event.reason === 'caught' && toss?.defender !== undefined ? ` by ${nameOf(setup, toss.defender)}` : '';
      return { title: NO_POINT[event.reason] + by, detail: 'No point.' };
    }
    case 'kill-and-fill': {
      // House points can empty several cups, which is said once.
      const beers = events.filter(({ type }) => type === event.type);
      if (event !== beers[0]) return {};
      const drink = event.players.length > 1 ? 'kill and fill' : 'kills and fills';
      const often = beers.length > 1 ? ` ${beers.length} times` : '';
      return { detail: `${namesOf(setup, event.players)} ${drink}${often}.`, loud: true };
    }
    case 'spat':
      return { title: event.safe ? 'A safe spit' : 'Spat a five!', faces: [event.face] };
    case 'blitz':
      return event.cup === undefined
        ? { title: 'The blitz fails', detail: 'It does not use up the toss.' }
        : { title: 'Blitz!' };
    default:
      return {};
  }
}

export function call(view: View): Call | undefined {
  const { events } = view;
  if (events.length === 0)
    return { title: 'High or low?', detail: '4 to 6 is high. Call the roll right to toss first.', rule: 'ST-1' };
  const parts = events.map((event) => ({ ...describe(event, view), rule: event.rule }));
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
