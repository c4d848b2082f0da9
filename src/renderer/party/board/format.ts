import { shortName } from '#shared/match/names.ts';
import { list, locale, t } from '#shared/text/index.ts';

function numbers(options: Intl.NumberFormatOptions): (value: number | undefined) => string {
  const format = new Intl.NumberFormat(locale(), options);
  return (value) => (value === undefined ? '–' : format.format(value));
}

export const whole = numbers({ maximumFractionDigits: 0, useGrouping: 'min2' });
export const decimal = numbers({ minimumFractionDigits: 2, maximumFractionDigits: 2 });
export const percent = numbers({ style: 'percent' });

/** A record from elsewhere may have no time, or one that is no date. */
export const isDate = (time: number): boolean => time > 0 && !Number.isNaN(new Date(time).getTime());

export const when = (time: number): string =>
  isDate(time) ? new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' }) : t('Undated');

/** "2027-01-04", in local time, for file names. */
export const dayStamp = (time: number): string => new Date(time).toLocaleDateString('sv');

/** Where there are several, each is cut short, so that none crowds out the next. */
export const namesIn = (people: readonly { name: string }[]): string =>
  list(people.map(({ name }) => (people.length > 1 ? shortName(name) : name)));
