import type { Setup } from '@shared/engine/record';
import type {
  ChugCause,
  Miss,
  Offence,
  SeatedEvent,
  SeatedState,
  ThrowResult,
} from '@shared/games/beer-die/seated/types';
import { spoken } from '@shared/games/beer-die/seated/words';
import { membersOf, TEAMS, type Team } from '@shared/games/beer-die/teams';
import type { Call } from '../../../match/beats';
import { count, nameOf, namesOf } from '../../../match/words';
import type { Ruled } from '../../screens';

const OFFENCES: Record<Offence, string> = {
  whip: 'Whip: too flat',
  short: 'Short: too weak',
  overhand: 'Overhand throw',
  'two-hands': 'Two-handed throw',
  stood: 'Stood up to throw',
  'out-of-order': 'Out of order',
  heinous: 'Heinous: missed the table',
};

const RESULTS: Record<ThrowResult, string> = {
  caught: 'Caught',
  dropped: 'Dropped',
  out: 'Out of bounds',
  stayed: 'Stayed on the table',
  heinous: OFFENCES.heinous,
  plunk: 'Plunk!',
  spill: 'Spill!',
  'own-cup': 'In their own cup!',
};

const MISSES: Record<Miss, string> = {
  floor: 'Dropped',
  'two-hands': 'Caught with two hands',
  trap: 'Trapped',
  'both-partners': 'Both partners at once',
  stood: 'Stood up to catch',
};

const CHUGS: Partial<Record<ChugCause, string>> = { bizz: 'Bizz on top!', said: 'A forbidden word!' };

const team = (setup: Setup, which: Team): string => namesOf(setup, membersOf(which));

type Headline = Pick<Call, 'title' | 'rule' | 'faces'>;

function headlineOf(event: SeatedEvent, setup: Setup): Omit<Headline, 'rule'> | undefined {
  switch (event.type) {
    case 'plunk':
      return { title: `Plunk for ${nameOf(setup, event.player)}!` };
    case 'spat':
      if (event.face === 'off') return { title: 'Spat off the table' };
      return { title: event.safe ? 'A safe spit' : 'Spat a bizz!', faces: [event.face] };
    case 'chug': {
      const title = CHUGS[event.cause];
      return title ? { title } : undefined;
    }
    case 'sip':
    case 'last-mark':
      return { title: event.cause === 'plink' ? 'Plink!' : OFFENCES[event.cause] };
    case 'off-cup':
      return { title: 'Caught off the cup' };
    case 'flicked':
      return { title: 'Flicked' };
    case 'said':
      return event.banned ? undefined : { title: 'That word is fine' };
    case 'spectator':
      return { title: `${event.name} chugs` };
    case 'possession':
      return event.newOrder ? { title: `Possession: ${nameOf(setup, event.player)}` } : undefined;
    default:
      return undefined;
  }
}

/** The first thing that costs a drink makes the headline, and otherwise how the throw ended. */
function headline(events: SeatedEvent[], setup: Setup): Headline | undefined {
  const thrown = events.find((event) => event.type === 'thrown');
  if (thrown?.result === 'spill') return { title: RESULTS.spill, rule: 'SE-9' };
  if (thrown?.result === 'own-cup') return { title: RESULTS['own-cup'], rule: 'SE-10' };
  for (const event of events) {
    const found = headlineOf(event, setup);
    if (found) return { ...found, rule: event.rule };
  }
  if (!thrown) return undefined;
  const by = thrown.result === 'caught' && thrown.defender !== undefined ? ` by ${nameOf(setup, thrown.defender)}` : '';
  return { title: thrown.how ? MISSES[thrown.how] : RESULTS[thrown.result] + by, rule: 'SE-11' };
}

function drinks(events: SeatedEvent[], which: Team): string[] {
  const own = events.filter((event) => 'team' in event && event.team === which);
  const sips = own.filter(({ type }) => type === 'sip').length;
  const finishes = own.filter(({ type }) => type === 'last-mark' || type === 'chug').length;
  const cups = own.find((event) => event.type === 'full-cups')?.cups ?? 0;
  return [
    sips > 0 && (sips === 1 ? 'sip' : `take ${spoken(sips)} sips`),
    finishes > 0 && (finishes === 1 ? 'chug and refill' : `chug ${spoken(finishes)} times`),
    cups > 0 && `drink ${count(cups, 'full cup')}`,
  ].filter((part) => part !== false);
}

function consequence(event: SeatedEvent, setup: Setup): string | undefined {
  switch (event.type) {
    case 'point':
      return `${event.points === 1 ? 'A point' : `${spoken(event.points)} points`} for ${team(setup, event.team)}.`;
    case 'no-point':
      return event.reasons.includes('own-plink') ? 'It touched their own cup: no point.' : 'No point.';
    case 'flicked':
      return `${team(setup, event.team)} keep that sip for later.`;
    case 'possession':
      return event.newOrder ? 'The order starts afresh.' : `${nameOf(setup, event.player)} caught it back, and throws.`;
    default:
      return undefined;
  }
}

/** Long enough to call a flick before a bot throws. */
const FLICK_SECONDS = 4;

export function call({ events, setup, state, prompts }: Ruled<SeatedState, SeatedEvent>): Call | undefined {
  if (events.length === 0) {
    return {
      title: `First to ${spoken(state.options.target)}`,
      detail: 'Throw as high as you throw far, and mind your tongue.',
      rule: 'SE-11',
    };
  }
  const head = headline(events, setup);
  const drinking = TEAMS.flatMap((which) => {
    const parts = drinks(events, which);
    return parts.length > 0 ? `${team(setup, which)} ${parts.join(', then ')}.` : [];
  });
  const detail = [...drinking, ...events.flatMap((event) => consequence(event, setup) ?? [])].join(' ');
  const loud = drinking.length > 0 || events.some(({ type }) => type === 'point');
  return head && { ...head, detail, loud, seconds: prompts.includes('flick') ? FLICK_SECONDS : undefined };
}
