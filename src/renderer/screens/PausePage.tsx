import type { ReactNode } from 'react';
import { closePage, openPage, useApp } from '../app-store';
import { leaveMatch, redo, undo } from '../match/client';
import { useMatch } from '../match/store';
import { Page } from '../ui/Page';
import { SpeedChoice } from './SettingsPage';

const thenBack = (act: () => void) => (): void => {
  closePage();
  act();
};

/** Also the way to undo and to the rules for a pad with only two buttons. */
export function PausePage(): ReactNode {
  const match = useMatch();
  const demo = useApp((app) => app.demo);
  if (!match) return null;
  const { canUndo, canRedo, setup } = match.view;
  return (
    <Page title="Paused" compact>
      <div className="stack">
        <button className="primary" onClick={closePage}>
          Carry on
        </button>
        <button aria-disabled={!canUndo} onClick={thenBack(undo)}>
          Undo
        </button>
        <button aria-disabled={!canRedo} onClick={thenBack(redo)}>
          Redo
        </button>
        <button onClick={() => openPage({ name: 'rules', game: setup.game, rule: match.call?.rule })}>
          How to play
        </button>
        <button onClick={() => openPage({ name: 'settings' })}>Settings</button>
        <button onClick={leaveMatch}>{demo ? 'Leave the demo' : 'Save and leave'}</button>
      </div>
      <SpeedChoice />
    </Page>
  );
}
