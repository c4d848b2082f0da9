import { stringify } from 'csv-stringify/browser/esm/sync';
import { locale, t } from '../text/index.ts';
import { catchRate, placeOf, played, pointsPerThrow, type BoardRow } from './standings.ts';

const ZERO_WIDTH_SPACE = '\u200B';
/** What a spreadsheet might take for a formula, a number, a date or a truth value. */
const MISREAD = /^\P{L}|\p{N}|^(true|false|wahr|falsch)$/iu;

/** Quotes do not stop a spreadsheet from converting a cell. An unseen first character does, and the name looks the same. */
const asText = (text = ''): string => (MISREAD.test(text) ? ZERO_WIDTH_SPACE + text : text);

/** The standings as a spreadsheet in the language being spoken expects them. */
export function standingsCsv(rows: readonly BoardRow[]): string {
  const numbers = new Intl.NumberFormat(locale(), { useGrouping: false, maximumFractionDigits: 3 });
  const columns: [string, (row: BoardRow) => string | number | undefined][] = [
    [t('Place'), (row) => placeOf(row, rows)],
    [t('Name'), ({ people }) => asText(people.map(({ name }) => name).join(' & '))],
    [t('Die name'), ({ people }) => asText(people.flatMap(({ dieName }) => dieName ?? []).join(' & '))],
    [t('Played'), played],
    [t('Wins'), ({ wins }) => wins],
    [t('Losses'), ({ losses }) => losses],
    [t('Plunks and sinks'), ({ sinks }) => sinks],
    [t('Throws'), ({ throws }) => throws],
    [t('Points'), ({ points }) => points],
    [t('Points per throw'), pointsPerThrow],
    [t('Chances to catch'), ({ chances }) => chances],
    [t('Catches'), ({ catches }) => catches],
    [t('Catch rate'), catchRate],
    [t('Streak'), ({ streak }) => streak],
    [t('Best streak'), ({ bestStreak }) => bestStreak],
    [t('Rating'), ({ rating }) => Math.round(rating)],
  ];
  return stringify([columns.map(([title]) => title), ...rows.map((row) => columns.map(([, cell]) => cell(row)))], {
    bom: true,
    delimiter: numbers.format(0.5).includes(',') ? ';' : ',',
    record_delimiter: 'windows',
    // Some spreadsheets split on any of these, whatever the language.
    quoted_match: /[;\t\r\n]|\D,|,\D/,
    cast: { number: (value) => numbers.format(value) },
  });
}
