import { catchRate, played, pointsPerThrow, type Line } from '#shared/party/standings.ts';
import { t } from '#shared/text/index.ts';
import { decimal, percent, whole } from './format.ts';

export interface Figure {
  title: string;
  of: (line: Line) => number | undefined;
  format: (value: number | undefined) => string;
  /** Other games have nothing to say about it. */
  beerDie?: true;
}

export const FIGURES: Figure[] = [
  { title: t('Wins'), of: ({ wins }) => wins, format: whole },
  { title: t('Played'), of: played, format: whole },
  { title: t('Plunks and sinks'), of: ({ sinks }) => sinks, format: whole, beerDie: true },
  { title: t('Points per throw'), of: pointsPerThrow, format: decimal, beerDie: true },
  { title: t('Catch rate'), of: catchRate, format: percent, beerDie: true },
  { title: t('Streak'), of: ({ streak }) => streak, format: whole },
  { title: t('Rating'), of: ({ rating }) => rating, format: whole },
];
