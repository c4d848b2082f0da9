import { Suspense, type ReactNode } from 'react';
import { useApp } from '../app-store.ts';
import { screensOf } from '../games/index.ts';
import { useMatch, useStirring } from '../match/store.ts';
import { Stage, type StageProps } from '../scene/Stage.tsx';

/** The 3D place behind every screen. */
export function Backdrop({ onCreated }: Pick<StageProps, 'onCreated'>): ReactNode {
  const match = useMatch();
  const quality = useApp(({ settings }) => settings.quality);
  const covered = useApp(({ pages }) => pages.length > 0);
  const stirring = useStirring();
  const screens = screensOf(useApp(({ place }) => match?.view.setup.game ?? place));
  return (
    <Stage
      quality={quality}
      onCreated={onCreated}
      needed={match?.view.real === false && !covered}
      moving={(match?.ready === false || match?.beat !== undefined || stirring) && !covered}
    >
      <Suspense>
        <screens.Place match={match && { ...match, state: match.staged }} />
      </Suspense>
    </Stage>
  );
}
