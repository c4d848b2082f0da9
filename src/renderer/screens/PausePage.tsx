import { membersOf } from '@shared/games/beer-die/teams';
import type { ReactNode } from 'react';
import { closePage, openPage, useApp } from '../app-store';
import { screensOf } from '../games';
import { leaveSeats, useControllers } from '../input/seating';
import { leaveMatch, redo, undo } from '../match/client';
import { useMatch } from '../match/store';
import { namesOf, peopleKey } from '../match/words';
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
  const held = useControllers(match ? peopleKey(match.view.setup) : '');
  if (!match) return null;
  const { canUndo, canRedo, setup, practice } = match.view;
  const extras = screensOf(setup.game).extras?.(match) ?? [];
  return (
    <Page title="Paused" compact>
      <div className="columns">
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
          <button onClick={() => openPage({ name: 'referee' })}>Log and referee</button>
          <button onClick={() => openPage({ name: 'settings' })}>Settings</button>
          {held.size > 0 && <button onClick={thenBack(leaveSeats)}>Change controllers</button>}
          <button onClick={leaveMatch}>{demo || practice ? 'Leave' : 'Save and leave'}</button>
        </div>
        {extras.length > 0 && (
          <div className="stack">
            {extras.map(({ label, team, act }, index) => (
              <button key={index} onClick={thenBack(act)}>
                {team !== undefined && `${namesOf(setup, membersOf(team))}: `}
                {label}
              </button>
            ))}
          </div>
        )}
      </div>
      <SpeedChoice />
    </Page>
  );
}
