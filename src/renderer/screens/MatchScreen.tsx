import { useEffect, type ReactNode } from 'react';
import { openPage } from '../app-store.ts';
import { screensOf } from '../games/index.ts';
import { isOnTable } from '../input/mouse.ts';
import { usePresses } from '../input/presses.ts';
import { proceed, redo, undo } from '../match/client.ts';
import { explain } from '../match/Banner.tsx';
import { skipBeat } from '../match/playback.ts';
import type { Shown } from '../match/store.ts';
import { Penalties } from '../party/care/index.ts';
import { DieNameInvitation } from '../party/people/index.ts';
import { Result } from './Result.tsx';

/** A click that skips a beat goes no further, so it cannot also pick what then appears under it. */
function skipOnClick(event: PointerEvent): void {
  if (isOnTable(event) && skipBeat()) event.stopPropagation();
}

/** What every game's match has in common: skipping, undo, help, the pause page and the result. */
export function MatchScreen({ match }: { match: Shown }): ReactNode {
  const { view, ready } = match;
  const screens = screensOf(view.setup.game);

  useEffect(() => {
    addEventListener('pointerdown', skipOnClick, { capture: true });
    return () => removeEventListener('pointerdown', skipOnClick, { capture: true });
  }, []);

  usePresses(({ command }) => {
    if (command === 'undo') undo();
    else if (command === 'redo') redo();
    else if (command === 'why') explain(match);
    else if (command === 'back' || command === 'menu') openPage({ name: 'pause' });
    else if (command !== 'confirm') return false;
    else if (ready && view.next === 'held') proceed(view);
    else return !ready && skipBeat();
    return true;
  }, 'fallback');

  return (
    <main className="match" aria-busy={!ready} data-step={view.step}>
      {ready && view.outcome ? <Result view={view} winners={view.outcome.winners} /> : <screens.Hud match={match} />}
      <Penalties match={match} />
      <DieNameInvitation match={match} />
    </main>
  );
}
