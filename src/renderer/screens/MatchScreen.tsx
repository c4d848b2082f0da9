import { useEffect, type ReactNode } from 'react';
import { openPage } from '../app-store';
import { screensOf } from '../games';
import { isOnTable } from '../input/mouse';
import { usePresses } from '../input/presses';
import { proceed, redo, undo } from '../match/client';
import { explain } from '../match/Banner';
import { skipBeat } from '../match/playback';
import type { Shown } from '../match/store';
import { Penalties } from '../party/care';
import { DieNameInvitation } from '../party/people';
import { Result } from './Result';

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
