import { sum } from '../lists.ts';
import type { Wording } from '../text/index.ts';
import { leftFor, measureOf, ROUNDING } from './care.ts';
import type { LedgerEntry } from './ledger.ts';
import type { Night } from './party.ts';
import type { Drink, Person } from './person.ts';

/** Nobody pours more exactly than this. */
const STEP_ML = 5;

/** "165 ml", "1.3 l" */
export function volume(ml: number, { locale }: Wording): string {
  const [amount, unit] = ml < 1000 ? [Math.max(Math.round(ml / STEP_ML), 1) * STEP_ML, 'ml'] : [ml / 1000, 'l'];
  return `${amount.toLocaleString(locale, { maximumFractionDigits: 1 })}\u00A0${unit}`;
}

/** "165 ml of beer", or only the amount where the drink is not known. */
function serving(ml: number, drink: Drink | undefined, words: Wording): string {
  const { t } = words;
  return t(
    '{drink, select, beer {{amount} of beer} cider {{amount} of cider} wine {{amount} of wine} other {{amount}}}',
    {
      amount: volume(ml, words),
      drink: drink ?? 'other',
    },
  );
}

const mlOf = (entry: LedgerEntry): number => measureOf(entry) * entry.size;

/** A penalty for its person's own eyes. It is rounded down. */
export function exactMeasure(entry: LedgerEntry, words: Wording): string {
  const ml = Math.floor(mlOf(entry) / STEP_ML + ROUNDING) * STEP_ML;
  return ml > 0 ? serving(ml, entry.drink, words) : shareOfGlass(measureOf(entry), words);
}

/** The fractions that people can judge by eye, largest first. */
const FRACTIONS = [
  [4, 5],
  [3, 4],
  [2, 3],
  [3, 5],
  [1, 2],
  [2, 5],
  [1, 3],
  [1, 4],
  [1, 5],
  [1, 6],
  [1, 8],
  [1, 10],
] as const;
const SMALL_SIP = 1 / 20;

/** A penalty for the room's eyes, which gives away neither drink nor size. It is rounded down. */
export function shareOfGlass(glasses: number, { t }: Wording): string {
  const whole = Math.floor(glasses + ROUNDING);
  const fraction = FRACTIONS.find(([above, below]) => above / below <= glasses - whole + ROUNDING)?.join('/');
  if (whole > 0)
    return fraction
      ? t('{whole} {fraction} glasses', { whole, fraction })
      : t('{whole, plural, one {# glass} other {# glasses}}', { whole });
  if (fraction) return t('{fraction} of a glass', { fraction });
  return glasses + ROUNDING >= SMALL_SIP ? t('A small sip') : t('A tiny sip');
}

/** A person's own count for the night, from their entries in the ledger. */
export function wordCount(person: Person, night: Night, count: readonly LedgerEntry[], words: Wording): string {
  const { t } = words;
  const poured = count.filter((entry) => measureOf(entry) > 0);
  if (poured.length === 0)
    return night.dry || person.drink === 'none' ? t('Your penalties are dry tonight.') : t('Nothing so far tonight.');
  const byDrink = [...Map.groupBy(poured, ({ drink }) => drink)];
  const values = {
    serving: words.list(byDrink.map(([drink, entries]) => serving(sum(entries.map(mlOf)), drink, words))),
    glasses: Math.ceil(sum(poured.map(measureOf)) * 10 - ROUNDING) / 10,
  };
  const total =
    leftFor(person, poured) < ROUNDING
      ? t('{serving}: your limit, so penalties are dry now.', values)
      : t('{serving} tonight, or {glasses, plural, one {# glass} other {# glasses}}.', values);
  const estimated = sum(poured.filter((entry) => entry.estimated).map(mlOf));
  return estimated > 0
    ? `${total} ${t('Of that, {amount} is an estimate.', { amount: volume(estimated, words) })}`
    : total;
}

/** Each takes a few seconds, can be done sitting down, and embarrasses nobody. */
export const dares = ({ t }: Wording): string[] => [
  t('Hum a tune'),
  t('Take a bow'),
  t('Pay someone a compliment'),
  t('Do a drum roll'),
  t('Make an animal noise'),
  t('Strike a pose'),
  t('Play air guitar'),
  t('Wave like royalty'),
  t('Give the weather report'),
  t('Name three rivers'),
  t('Say a tongue twister'),
  t('Do your best robot'),
  t('Find a rhyme for your name'),
  t('Yawn dramatically'),
];
