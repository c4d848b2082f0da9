import { isRefusal } from '#shared/engine/rules.ts';
import { bembel, sideOf } from '#shared/games/bembel/rules.ts';
import type { ReactNode } from 'react';
import { progress } from '../../match/shown.ts';
import { Tavern } from './scene/Tavern.tsx';
import { useChoice, type BembelMatch } from './selection.ts';

const LAID_TABLE = bembel.start(4, { mode: 'classic' });

export function Place({ match }: { match?: BembelMatch }): ReactNode {
  const choice = useChoice(match);
  const state = match?.state ?? LAID_TABLE;
  if (isRefusal(state)) throw new Error(state.refused);
  const player = match && bembel.turn(state)?.player;
  return (
    <Tavern
      board={state}
      motion={match?.beat?.motion}
      progress={progress}
      die={match?.view.animation?.at(match.beat?.attempt ?? -1)}
      turn={typeof player === 'number' ? sideOf(state, player) : undefined}
      choice={choice}
      onSelect={choice?.select}
      onMove={choice?.make}
    />
  );
}
