import type { Setup } from '#shared/engine/record.ts';
import type {
  ChugCause,
  Miss,
  Offence,
  SeatedEvent,
  SeatedState,
  ThrowResult,
} from '#shared/games/beer-die/seated/types.ts';
import { spoken } from '#shared/games/beer-die/seated/words.ts';
import { membersOf, TEAMS, type Team } from '#shared/games/beer-die/teams.ts';
import { t } from '#shared/text/index.ts';
import type { Call } from '../../../match/beats.ts';
import { nameOf, namesOf } from '../../../match/words.ts';
import type { Ruled } from '../../screens.ts';
import { caughtBy } from '../words.ts';

const OFFENCES: Record<Offence, string> = {
  whip: t('Whip: too flat'),
  short: t('Short: too weak'),
  overhand: t('Overhand throw'),
  'two-hands': t('Two-handed throw'),
  stood: t('Stood up to throw'),
  'out-of-order': t('Out of order'),
  heinous: t('Heinous: missed the table'),
};

const RESULTS: Record<ThrowResult, string> = {
  caught: t('Caught'),
  dropped: t('Dropped'),
  out: t('Out of bounds'),
  stayed: t('Stayed on the table'),
  heinous: OFFENCES.heinous,
  plunk: t('Plunk!'),
  spill: t('Spill!'),
  'own-cup': t('In their own cup!'),
};

const MISSES: Record<Miss, string> = {
  floor: t('Dropped'),
  'two-hands': t('Caught with two hands'),
  trap: t('Trapped'),
  'both-partners': t('Both partners at once'),
  stood: t('Stood up to catch'),
};

const CHUGS: Partial<Record<ChugCause, string>> = { bizz: t('Bizz on top!'), said: t('A forbidden word!') };

const team = (setup: Setup, which: Team): string => namesOf(setup, membersOf(which));

type Headline = Pick<Call, 'title' | 'rule' | 'faces'>;

function headlineOf(event: SeatedEvent, setup: Setup): Omit<Headline, 'rule'> | undefined {
  switch (event.type) {
    case 'plunk':
      return { title: t('Plunk for {name}!', { name: nameOf(setup, event.player) }) };
    case 'spat':
      if (event.face === 'off') return { title: t('Spat off the table') };
      return { title: event.safe ? t('A safe spit') : t('Spat a bizz!'), faces: [event.face] };
    case 'chug': {
      const title = CHUGS[event.cause];
      return title ? { title } : undefined;
    }
    case 'sip':
    case 'last-mark':
      return { title: event.cause === 'plink' ? t('Plink!') : OFFENCES[event.cause] };
    case 'off-cup':
      return { title: t('Caught off the cup') };
    case 'flicked':
      return { title: t('Flicked') };
    case 'said':
      return event.banned ? undefined : { title: t('That word is fine') };
    case 'spectator':
      return { title: t('{name} chugs', { name: event.name }) };
    case 'possession':
      return event.newOrder ? { title: t('Possession: {name}', { name: nameOf(setup, event.player) }) } : undefined;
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
  const catcher = thrown.result === 'caught' ? thrown.defender : undefined;
  const ending = catcher === undefined ? RESULTS[thrown.result] : caughtBy(setup, catcher);
  return { title: thrown.how ? MISSES[thrown.how] : ending, rule: 'SE-11' };
}

const sipping = (names: string, sips: number): string =>
  t('{names} {sips, plural, one {sip} other {take {said} sips}}', { names, sips, said: spoken(sips) });

function chugging(names: string, times: number, before?: string): string {
  const values = { names, times, before, said: spoken(times) };
  return before
    ? t('{before}, then {times, plural, one {chug and refill} other {chug {said} times}}', values)
    : t('{names} {times, plural, one {chug and refill} other {chug {said} times}}', values);
}

const emptying = (names: string, cups: number, before?: string): string =>
  before
    ? t('{before}, then drink {cups, plural, one {# full cup} other {# full cups}}', { before, cups })
    : t('{names} drink {cups, plural, one {# full cup} other {# full cups}}', { names, cups });

/** One sentence, in which each later clause takes in those before it. */
function drinks(events: SeatedEvent[], which: Team, names: string): string | undefined {
  const own = events.filter((event) => 'team' in event && event.team === which);
  const sips = own.filter(({ type }) => type === 'sip').length;
  const finishes = own.filter(({ type }) => type === 'last-mark' || type === 'chug').length;
  const cups = own.find((event) => event.type === 'full-cups')?.cups ?? 0;
  let words = sips > 0 ? sipping(names, sips) : undefined;
  if (finishes > 0) words = chugging(names, finishes, words);
  if (cups > 0) words = emptying(names, cups, words);
  return words && `${words}.`;
}

function consequence(event: SeatedEvent, setup: Setup): string | undefined {
  switch (event.type) {
    case 'point':
      return t('{points, plural, one {A point} other {{said} points}} for {team}.', {
        points: event.points,
        said: spoken(event.points),
        team: team(setup, event.team),
      });
    case 'no-point':
      return event.reasons.includes('own-plink') ? t('It touched their own cup: no point.') : t('No point.');
    case 'flicked':
      return t('{team} keep that sip for later.', { team: team(setup, event.team) });
    case 'possession':
      return event.newOrder
        ? t('The order starts afresh.')
        : t('{name} caught it back, and throws.', { name: nameOf(setup, event.player) });
    default:
      return undefined;
  }
}

/** Long enough to call a flick before a bot throws. */
const FLICK_SECONDS = 4;

export function call({ events, setup, state, prompts }: Ruled<SeatedState, SeatedEvent>): Call | undefined {
  if (events.length === 0) {
    return {
      title: t('First to {target}', { target: spoken(state.options.target) }),
      detail: t('Throw as high as you throw far, and mind your tongue.'),
      rule: 'SE-11',
    };
  }
  const head = headline(events, setup);
  const drinking = TEAMS.flatMap((which) => drinks(events, which, team(setup, which)) ?? []);
  const detail = [...drinking, ...events.flatMap((event) => consequence(event, setup) ?? [])].join(' ');
  const loud = drinking.length > 0 || events.some(({ type }) => type === 'point');
  return head && { ...head, detail, loud, seconds: prompts.includes('flick') ? FLICK_SECONDS : undefined };
}
