import type { Wording } from '../text/index.ts';
import { drunkOf } from './care.ts';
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
export function serving(ml: number, drink: Drink | undefined, words: Wording): string {
  const { t } = words;
  return t(
    '{drink, select, beer {{amount} of beer} cider {{amount} of cider} wine {{amount} of wine} other {{amount}}}',
    {
      amount: volume(ml, words),
      drink: drink ?? 'other',
    },
  );
}

/** A person's own count for the night. */
export function wordCount(person: Person, night: Night, glasses: number, words: Wording): string {
  const { t } = words;
  const drunk = drunkOf(person, glasses);
  if (drunk === 0 && (night.dry || person.drink === 'none')) return t('Your penalties are dry tonight.');
  if (drunk === 0) return t('Nothing so far tonight.');
  const values = {
    serving: serving(drunk * person.ml, person.drink, words),
    glasses: Math.ceil(drunk * 10 - 1e-6) / 10,
  };
  return drunk === person.limit
    ? t('{serving}: your limit, so penalties are dry now.', values)
    : t('{serving} tonight, or {glasses, plural, one {# glass} other {# glasses}}.', values);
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
