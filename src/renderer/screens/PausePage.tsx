import { gameOf } from '#shared/games/index.ts';
import { namesOf } from '#shared/match/names.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { screensOf } from '../games/index.ts';
import { leaveSeats, useControllers } from '../input/seating.ts';
import { leaveMatch, redo, showTables, undo } from '../match/client.ts';
import { peopleKey } from '../match/holders.ts';
import { useMatch } from '../match/shown.ts';
import { passExtras } from '../party/care/Penalties.tsx';
import { PhonesPage } from '../party/phones/PhonesPage.tsx';
import { closePage, openPage, showPage } from '../ui/app.ts';
import { useHost } from '../ui/host.ts';
import { Page } from '../ui/Page.tsx';
import './pause.css';
import { SpeedChoice } from './SettingsPage.tsx';

const thenBack = (act: () => void) => (): void => {
  closePage();
  act();
};

/** Also the way to undo and to the rules for a pad with only two buttons. */
export function PausePage(): ReactNode {
  const match = useMatch();
  const hasTables = useHost(({ tables }) => tables.length > 1);
  const demo = useHost((host) => host.demo);
  const held = useControllers(match ? peopleKey(match.view.setup) : '');
  if (!match) return null;
  const { canUndo, canRedo, setup, practice, replay } = match.view;
  const { extras: own, Invitations } = screensOf(setup.game);
  const extras = [...(own?.(match) ?? []), ...passExtras(match)];
  const { rules, statistics } = gameOf(setup);
  const namesOn = (side: number): string =>
    namesOf(
      setup,
      rules.seated(match.state).filter((player) => statistics.sideOf(match.state, player) === side),
    );
  return (
    <Page title={t('Paused')} compact>
      <div className="pause">
        <div className="stack">
          <button className="primary" onClick={closePage}>
            {t('Carry on')}
          </button>
          {hasTables && <button onClick={() => void showTables()}>{t('All tables')}</button>}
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
            {extras.map(({ label, side, act }, index) => (
              <button key={index} onClick={thenBack(act)}>
                {side !== undefined && <span className="name">{namesOn(side)}:</span>} {label}
              </button>
            ))}
            {Invitations && <Invitations match={match} paused />}
          </div>
        )}
      </div>
      <SpeedChoice />
    </Page>
  );
}
