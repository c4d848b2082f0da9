import { IntlMessageFormat } from 'intl-messageformat';

export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Translations, by the English text. */
export type Catalogue = Record<string, string>;

export type Values = Record<string, string | number | boolean | undefined>;

const LOCALES: Record<Language, string> = { en: 'en-GB', de: 'de-DE' };

let language: Language = 'en';
let catalogue: Catalogue = {};
const formats = new Map<string, IntlMessageFormat>();

/** The first of a person's preferred languages that Plunk speaks. */
export const bestLanguage = (preferred: readonly string[]): Language =>
  preferred.flatMap((tag) => LANGUAGES.filter((each) => tag.toLowerCase().startsWith(each)))[0] ?? 'en';

export function speak(next: Language, texts: Catalogue): void {
  if (next !== language) formats.clear();
  language = next;
  catalogue = texts;
}

/** For `Intl`. */
export const locale = (): string => LOCALES[language];

/** A text in the language being spoken. It is an ICU message, and must be a literal, so that the tests can find it. */
export function t(english: string, values?: Values): string {
  const message = Object.hasOwn(catalogue, english) ? (catalogue[english] ?? english) : english;
  if (!values) return message;
  const format = formats.get(message) ?? new IntlMessageFormat(message, locale(), undefined, { ignoreTag: true });
  formats.set(message, format);
  return format.format(values) as string;
}

/** "Ann, Ben and Cleo" */
export const list = (items: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string =>
  new Intl.ListFormat(locale(), { type }).format(items);
