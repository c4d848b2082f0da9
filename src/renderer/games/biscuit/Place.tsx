import type { ReactNode } from 'react';
import { progress } from '../../match/shown.ts';
import type { BiscuitMatch } from './match.ts';
import { Pub } from './scene/Pub.tsx';

const LAID_SEATS = 6;

export function Place({ match }: { match?: BiscuitMatch }): ReactNode {
  return (
    <Pub
      seats={match?.state.circle.length ?? LAID_SEATS}
      dice={match?.view.animation?.at(match.beat?.attempt ?? -1)}
      rolling={match?.beat?.motion !== undefined}
      progress={progress}
    />
  );
}
