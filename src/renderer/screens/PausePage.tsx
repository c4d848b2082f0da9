import { membersOf } from '#shared/games/beer-die/teams.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { closePage, openPage, showPage, useApp } from '../app-store.ts';
import { screensOf } from '../games/index.ts';
import { leaveSeats, useControllers } from '../input/seating.ts';
import { leaveMatch, redo, undo } from '../match/client.ts';
import { offered } from '../match/Extras.tsx';
import { useMatch } from '../match/store.ts';
import { namesOf, peopleKey } from '../match/words.ts';
import { passExtras } from '../party/care/index.ts';
import { dieNameExtras } from '../party/people/index.ts';
import { PhonesPage } from '../phones/PhonesPage.tsx';
import { Page } from '../ui/Page.tsx';
import { SpeedChoice } from './SettingsPage.tsx';
import './pause.css';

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
  const { canUndo, canRedo, setup, practice, replay } = match.view;
  const extras = offered(
    [...(screensOf(setup.game).extras?.(match) ?? []), ...passExtras(match), ...dieNameExtras(match)],
    match.view,
  );
  return (
    <Page title={t('Paused')} compact>
      <div className="pause">
        <div className="stack">
          <button className="primary" onClick={closePage}>
            {t('Carry on')}
          </button>
          <button aria-disabled={!canUndo} onClick={thenBack(undo)}>
            {t('Undo')}
          </button>
          <button aria-disabled={!canRedo} onClick={thenBack(redo)}>
            {t('Redo')}
          </button>
          <button onClick={() => openPage({ name: 'rules', game: setup.game, rule: match.call?.rule })}>
            {t('How to play')}
          </button>
          {!replay && <button onClick={() => openPage({ name: 'referee' })}>{t('Log and referee')}</button>}
          <button onClick={() => showPage(<PhonesPage />)}>{t('Phones')}</button>
          <button onClick={() => openPage({ name: 'settings' })}>{t('Settings')}</button>
          {held.size > 0 && <button onClick={thenBack(leaveSeats)}>{t('Change controllers')}</button>}
          <button onClick={leaveMatch}>{demo || practice || replay ? t('Leave') : t('Save and leave')}</button>
        </div>
        {extras.length > 0 && (
          <div className="stack pause-extras">
            {extras.map(({ label, team, act }, index) => (
              <button key={index} onClick={thenBack(act)}>
                {team !== undefined && <span className="name">{namesOf(setup, membersOf(team))}:</span>} {label}
              </button>
            ))}
          </div>
        )}
      </div>
      <SpeedChoice />
    </Page>
  );
}
