import { memoize } from 'es-toolkit';
import { IntlMessageFormat } from 'intl-messageformat';

export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Translations, by the English text. */
export type Catalogue = Record<string, string>;

export type Values = Record<string, string | number | boolean | undefined>;

const LOCALES: Record<Language, string> = { en: 'en-GB', de: 'de-DE' };

/** One language's words, in their usual or their dry form. */
export interface Wording {
  /** For `Intl`. */
  locale: string;
  /** `english` is an ICU message. It must be a literal, so that the tests can find it. */
  t: (english: string, values?: Values) => string;
  /** "Ann, Ben and Cleo" */
  list: (items: readonly string[], type?: 'conjunction' | 'disjunction') => string;
}

export function wording(language: Language, catalogue: Catalogue): Wording {
  const locale = LOCALES[language];
  const formatOf = memoize((message: string) => new IntlMessageFormat(message, locale, undefined, { ignoreTag: true }));
  const listOf = memoize((type: Intl.ListFormatType) => new Intl.ListFormat(locale, { type }));
  return {
    locale,
    t(english, values) {
      const message = Object.hasOwn(catalogue, english) ? (catalogue[english] ?? english) : english;
      return values ? (formatOf(message).format(values) as string) : message;
    },
    list: (items, type = 'conjunction') => listOf(type).format(items),
  };
}

export const ENGLISH = wording('en', {});

/** The first of a person's preferred languages that Plunk speaks. */
export const bestLanguage = (preferred: readonly string[]): Language =>
  preferred.flatMap((tag) => LANGUAGES.filter((each) => tag.toLowerCase().startsWith(each)))[0] ?? 'en';

let own = ENGLISH;

/** Sets the language of this process's own labels, notices and refusals. Calls and choices are given their wording. */
export function speak(words: Wording): void {
  own = words;
}

export const ownWording = (): Wording => own;
export const locale = (): string => own.locale;
export const t: Wording['t'] = (english, values) => own.t(english, values);
export const list: Wording['list'] = (items, type) => own.list(items, type);
