import { useEffect, type ReactNode } from 'react';
import { screensOf } from '../games/index.ts';
import { isOnTable } from '../input/mouse.ts';
import { usePresses } from '../input/presses.ts';
import { explain } from '../match/Banner.tsx';
import { redo, showTables, skip, undo, useTableOf } from '../match/client.ts';
import { shownMatch, type ShownMatch } from '../match/shown.ts';
import { Penalties } from '../party/care/Penalties.tsx';
import { openPage } from '../ui/app.ts';
import { send, useHost } from '../ui/host.ts';
import { Result } from './Result.tsx';

const DEMO_RESULT_MS = 8000;

/** A click that skips a beat goes no further, so it cannot also pick what then appears under it. */
function skipOnClick(event: PointerEvent): void {
  const match = shownMatch(useHost.getState());
  if (isOnTable(event) && match?.beat && skip(match)) event.stopPropagation();
}

/** What every game's match has in common: skipping, undo, help, the pause page and the result. */
export function MatchScreen({ match }: { match: ShownMatch }): ReactNode {
  const { view, ready } = match;
  const table = useTableOf(match);
  const screens = screensOf(view.setup.game);

  useEffect(() => {
    addEventListener('pointerdown', skipOnClick, { capture: true });
    return () => removeEventListener('pointerdown', skipOnClick, { capture: true });
  }, []);

  // A hint depends on who has a phone.
  useHost((host) => host.phones);
  const restarts = useHost((host) => host.demo !== undefined && ready && view.outcome !== undefined);
  const resultMs = useHost(({ settings }) => (settings.speed === 'top' ? 0 : DEMO_RESULT_MS));
  useEffect(() => {
    const timer = restarts ? setTimeout(send, resultMs, { type: 'rematch', match: view.id }) : undefined;
    return () => clearTimeout(timer);
  }, [restarts, resultMs, view.id]);
  usePresses(({ command }) => {
    if (command === 'undo') undo();
    else if (command === 'redo') redo();
    else if (command === 'tables' && table) void showTables();
    else if (command === 'why') explain(match);
    else if (command === 'back' || command === 'menu') openPage({ name: 'pause' });
    else return command === 'confirm' && (!ready || view.next === 'held') && skip(match);
    return true;
  }, 'fallback');

  return (
    <main className="match" aria-busy={!ready} data-step={view.step}>
      {ready && view.outcome ? <Result match={match} winners={view.outcome.winners} /> : <screens.Hud match={match} />}
      <Penalties match={match} place={(isCrowd) => screens.penaltiesAt?.(view, isCrowd)} />
      {screens.Invitations && <screens.Invitations match={match} />}
    </main>
  );
}
