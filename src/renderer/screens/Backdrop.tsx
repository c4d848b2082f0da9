import { Suspense, type ReactNode } from 'react';
import { screensOf } from '../games/index.ts';
import { useMatch } from '../match/shown.ts';
import { Stage, type StageProps } from '../scene/Stage.tsx';
import { useApp } from '../ui/app.ts';
import { useHost } from '../ui/host.ts';

/** The 3D place behind every screen. */
export function Backdrop({ onCreated }: Pick<StageProps, 'onCreated'>): ReactNode {
  const match = useMatch();
  const quality = useHost(({ settings }) => settings.quality);
  const covered = useApp(({ pages }) => pages.length > 0);
  const stirring = useApp((app) => app.stirring);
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
