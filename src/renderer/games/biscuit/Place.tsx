import type { ReactNode } from 'react';
import { progress } from '../../match/playback';
import type { BiscuitMatch } from './match';
import { Pub } from './scene/Pub';

const LAID_SEATS = 6;

export function Place({ match }: { match?: BiscuitMatch }): ReactNode {
  return (
    <Pub
      seats={match?.state.circle.length ?? LAID_SEATS}
      dice={match?.beat?.dice ?? match?.view.show?.at(-1)}
      rolling={match?.beat?.motion !== undefined}
      progress={progress}
    />
  );
}
