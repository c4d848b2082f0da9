import { HIGHEST_TARGET, MOST } from '#shared/games/beer-die/numbers.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { Counter } from '../../ui/fields.tsx';
import type { Bound } from './options.ts';

// Both games are won the same way, so their forms share these fields.

export function PlayTo({ margin, ...target }: Bound<number> & { margin: number }): ReactNode {
  const help =
    margin === 1 ? t('The first team to get there wins.') : t('A team also needs a lead of {margin}.', { margin });
  return <Counter label={t('Play to')} help={help} min={1} max={HIGHEST_TARGET} {...target} />;
}

export const WinBy = (margin: Bound<number>): ReactNode => (
  <Counter label={t('Win by')} help={t('The lead that ends the match.')} min={1} max={MOST.margin} {...margin} />
);
