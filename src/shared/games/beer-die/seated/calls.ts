import type { Setup } from '../../../engine/record.ts';
import type { Call, Ruled } from '../../../match/calls.ts';
import { nameOf, namesOf } from '../../../match/names.ts';
import type { Wording } from '../../../text/index.ts';
import { membersOf, TEAMS, type Team } from '../teams.ts';
import type { ChugCause, Miss, Offence, SeatedEvent, SeatedState, ThrowResult } from './types.ts';
import { spoken } from './words.ts';

const offences = ({ t }: Wording): Record<Offence, string> => ({
  whip: t('Whip: too flat'),
  short: t('Short: too weak'),
  overhand: t('Overhand throw'),
  'two-hands': t('Two-handed throw'),
  stood: t('Stood up to throw'),
  'out-of-order': t('Out of order'),
  heinous: t('Heinous: missed the table'),
});

const results = ({ t }: Wording): Record<ThrowResult, string> => ({
  caught: t('Caught'),
  dropped: t('Dropped'),
  out: t('Out of bounds'),
  stayed: t('Stayed on the table'),
  heinous: t('Heinous: missed the table'),
  plunk: t('Plunk!'),
  spill: t('Spill!'),
  'own-cup': t('In their own cup!'),
});

const misses = ({ t }: Wording): Record<Miss, string> => ({
  floor: t('Dropped'),
  'two-hands': t('Caught with two hands'),
  trap: t('Trapped'),
  'both-partners': t('Both partners at once'),
  stood: t('Stood up to catch'),
});

const chugs = ({ t }: Wording): Partial<Record<ChugCause, string>> => ({
  bizz: t('Bizz on top!'),
  said: t('A forbidden word!'),
});

const team = (setup: Setup, which: Team, words: Wording): string => namesOf(setup, membersOf(which), words);

type Headline = Pick<Call, 'title' | 'rule' | 'faces'>;

function headlineOf(event: SeatedEvent, setup: Setup, words: Wording): Omit<Headline, 'rule'> | undefined {
  const { t } = words;
  switch (event.type) {
    case 'plunk':
      return { title: t('Plunk for {name}!', { name: nameOf(setup, event.player) }) };
    case 'spat':
      if (event.face === 'off') return { title: t('Spat off the table') };
      return { title: event.safe ? t('A safe spit') : t('Spat a bizz!'), faces: [event.face] };
    case 'chug': {
      const title = chugs(words)[event.cause];
      return title ? { title } : undefined;
    }
    case 'sip':
    case 'last-mark':
      return { title: event.cause === 'plink' ? t('Plink!') : offences(words)[event.cause] };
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
function headline(events: SeatedEvent[], setup: Setup, words: Wording): Headline | undefined {
  const { t } = words;
  const thrown = events.find((event) => event.type === 'thrown');
  if (thrown?.result === 'spill') return { title: results(words).spill, rule: 'SE-9' };
  if (thrown?.result === 'own-cup') return { title: results(words)['own-cup'], rule: 'SE-10' };
  for (const event of events) {
    const found = headlineOf(event, setup, words);
    if (found) return { ...found, rule: event.rule };
  }
  if (!thrown) return undefined;
  const catcher = thrown.result === 'caught' ? thrown.defender : undefined;
  const ending =
    catcher === undefined ? results(words)[thrown.result] : t('Caught by {name}', { name: nameOf(setup, catcher) });
  return { title: thrown.how ? misses(words)[thrown.how] : ending, rule: 'SE-11' };
}

const sipping = (names: string, sips: number, { t }: Wording): string =>
  t('{names} {sips, plural, one {sip} other {take {said} sips}}', { names, sips, said: spoken(sips) });

function chugging(names: string, times: number, before: string | undefined, { t }: Wording): string {
  const values = { names, times, before, said: spoken(times) };
  return before
    ? t('{before}, then {times, plural, one {chug and refill} other {chug {said} times}}', values)
    : t('{names} {times, plural, one {chug and refill} other {chug {said} times}}', values);
}

const emptying = (names: string, cups: number, before: string | undefined, { t }: Wording): string =>
  before
    ? t('{before}, then drink {cups, plural, one {# full cup} other {# full cups}}', { before, cups })
    : t('{names} drink {cups, plural, one {# full cup} other {# full cups}}', { names, cups });

/** One sentence, in which each later clause takes in those before it. */
function drinks(events: SeatedEvent[], which: Team, names: string, words: Wording): string | undefined {
  const own = events.filter((event) => 'team' in event && event.team === which);
  const sips = own.filter(({ type }) => type === 'sip').length;
  const finishes = own.filter(({ type }) => type === 'last-mark' || type === 'chug').length;
  const cups = own.find((event) => event.type === 'full-cups')?.cups ?? 0;
  let said = sips > 0 ? sipping(names, sips, words) : undefined;
  if (finishes > 0) said = chugging(names, finishes, said, words);
  if (cups > 0) said = emptying(names, cups, said, words);
  return said && `${said}.`;
}

function consequence(event: SeatedEvent, setup: Setup, words: Wording): string | undefined {
  const { t } = words;
  switch (event.type) {
    case 'point':
      return t('{points, plural, one {A point} other {{said} points}} for {team}.', {
        points: event.points,
        said: spoken(event.points),
        team: team(setup, event.team, words),
      });
    case 'no-point':
      return event.reasons.includes('own-plink') ? t('It touched their own cup: no point.') : t('No point.');
    case 'flicked':
      return t('{team} keep that sip for later.', { team: team(setup, event.team, words) });
    case 'possession':
      return event.newOrder
        ? t('The order starts afresh.')
        : t('{name} caught it back, and throws.', { name: nameOf(setup, event.player) });
    default:
      return undefined;
  }
}

/** Long enough for somebody to call a flick before a bot throws. */
const FLICK_SECONDS = 4;

export function call(
  { events, setup, state, allowed }: Ruled<SeatedState, SeatedEvent>,
  words: Wording,
): Call | undefined {
  const { t } = words;
  if (events.length === 0) {
    return {
      title: t('First to {target}', { target: spoken(state.options.target) }),
      detail: t('Throw as high as you throw far, and mind your tongue.'),
      rule: 'SE-11',
    };
  }
  const head = headline(events, setup, words);
  const drinking = TEAMS.flatMap((which) => drinks(events, which, team(setup, which, words), words) ?? []);
  const detail = [...drinking, ...events.flatMap((event) => consequence(event, setup, words) ?? [])].join(' ');
  const loud = drinking.length > 0 || events.some(({ type }) => type === 'point');
  return head && { ...head, detail, loud, seconds: allowed.includes('flick') ? FLICK_SECONDS : undefined };
}
