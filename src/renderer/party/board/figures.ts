import { catchRate, played, pointsPerThrow, type BoardRow } from '#shared/party/standings.ts';
import { t } from '#shared/text/index.ts';
import { decimal, percent, whole } from './format.ts';

export interface Figure {
  title: string;
  of: (row: BoardRow) => number | undefined;
  format: (value: number | undefined) => string;
  /** Other games have nothing to say about it. */
  ofThrows?: true;
}

export const FIGURES: Figure[] = [
  { title: t('Wins'), of: ({ wins }) => wins, format: whole },
  { title: t('Played'), of: played, format: whole },
  { title: t('Plunks and sinks'), of: ({ sinks }) => sinks, format: whole, ofThrows: true },
  { title: t('Points per throw'), of: pointsPerThrow, format: decimal, ofThrows: true },
  { title: t('Catch rate'), of: catchRate, format: percent, ofThrows: true },
  { title: t('Streak'), of: ({ streak }) => streak, format: whole },
  { title: t('Rating'), of: ({ rating }) => rating, format: whole },
];
