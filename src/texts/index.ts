import { wording, type Catalogue, type Language, type Wording } from '#shared/text/index.ts';

const FILES = import.meta.glob<Catalogue>('./*/*.json', { import: 'default', eager: true });

const folder = (name: string): Catalogue =>
  Object.fromEntries(
    Object.entries(FILES).flatMap(([path, texts]) => (path.startsWith(`./${name}/`) ? Object.entries(texts) : [])),
  );

const made = new Map<string, Wording>();

/** The source is in English. In the dry wording, neutral words stand in for those about drink. */
export const wordingOf = (language: Language, dry = false): Wording =>
  made.getOrInsertComputed(`${language}/${dry}`, () =>
    wording(language, { ...folder(language), ...(dry && folder(`dry-${language}`)) }),
  );
