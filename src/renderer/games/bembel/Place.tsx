import { isRefusal } from '#shared/engine/game.ts';
import { bembel, sideOf } from '#shared/games/bembel/rules.ts';
import type { ReactNode } from 'react';
import { progress } from '../../match/playback.ts';
import { useChoice, type BembelMatch } from './choice.ts';
import { Tavern } from './scene/Tavern.tsx';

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
      die={match?.beat?.dice ?? match?.view.show?.at(-1)}
      turn={typeof player === 'number' ? sideOf(state, player) : undefined}
      choice={choice}
      onSelect={choice?.select}
      onMove={choice?.make}
    />
  );
}
