import { tableName } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { keepFocus } from '../input/mouse.ts';
import { openPage } from '../ui/app.ts';
import { send } from '../ui/host.ts';
import { Key } from '../ui/Key.tsx';
import { redo, showTables, undo, useTableOf } from './client.ts';
import { Extras, type Extra } from './Extras.tsx';
import type { ShownMatch } from './shown.ts';
import './tools.css';

const REFEREE: Extra = { label: t('Referee'), key: 'replay', act: () => openPage({ name: 'referee' }) };

const PLAY: Extra = { label: t('Play it all'), key: 'special', act: () => send({ type: 'run-replay', running: true }) };
const PAUSE: Extra = {
  label: t('Step by step'),
  key: 'special',
  act: () => send({ type: 'run-replay', running: false }),
};

/** The buttons that every match has, after the game's own. */
export function Tools({ match, children }: { match: ShownMatch; children?: ReactNode }): ReactNode {
  const { view } = match;
  const table = useTableOf(match);
  return (
    <div className="tools" role="toolbar" aria-label={t('Match')} tabIndex={-1} onMouseDown={keepFocus}>
      {table && (
        <button className="to-tables" aria-label={t('All tables')} onClick={() => void showTables()}>
          <Key command="tables" /> <span aria-hidden>‹</span> <bdi className="name">{tableName(table)}</bdi>
        </button>
      )}
      {children}
      {view.real && <Extras extras={[REFEREE]} />}
      <button disabled={!view.canUndo} onClick={undo}>
        <Key command="undo" /> {view.replay ? t('Step back') : t('Undo')}
      </button>
      {view.replay && <Extras extras={[view.replay.running ? PAUSE : PLAY]} />}
      {view.canRedo && !view.replay && (
        <button onClick={redo}>
          <Key command="redo" /> {t('Redo')}
        </button>
      )}
      <button onClick={() => openPage({ name: 'pause' })}>
        <Key command="back" /> {t('Menu')}
      </button>
    </div>
  );
}
