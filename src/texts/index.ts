import type { Catalogue, Language } from '#shared/text/index.ts';

const FILES = import.meta.glob<Catalogue>('./*/*.json', { import: 'default', eager: true });

const folder = (name: string): Catalogue =>
  Object.fromEntries(
    Object.entries(FILES).flatMap(([path, texts]) => (path.startsWith(`./${name}/`) ? Object.entries(texts) : [])),
  );

/** The source is in English. On a dry night, neutral words stand in for those about drink. */
export const catalogueOf = (language: Language, dry = false): Catalogue => ({
  ...folder(language),
  ...(dry && folder(`dry-${language}`)),
});
