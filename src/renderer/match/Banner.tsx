import { t } from '@shared/text';
import type { CSSProperties, MouseEvent, ReactNode } from 'react';
import { openPage } from '../app-store';
import { Key } from '../ui/Key';
import { Pips } from '../ui/Pips';
import './banner.css';
import { proceed, redo, undo } from './client';
import { Extras, type Extra } from './Extras';
import { useWatching, type Shown } from './store';

export function explain({ view, call }: Shown): void {
  openPage({ name: 'rules', game: view.setup.game, rule: call?.rule });
}

/** In a match Space belongs to the game, so a clicked button must not keep the focus. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();

interface BannerProps {
  match: Shown;
  /** Whose turn it is. */
  name: ReactNode;
  colour: string;
  /** What a person should press, once the screen is ready for it. */
  children: ReactNode;
}

function Prompt({ match: { view, ready, beat }, children }: Pick<BannerProps, 'match' | 'children'>): ReactNode {
  if (beat?.realTime) return children;
  if (!ready) {
    return (
      <span className="quiet">
        <Key command="confirm" mouse={t('Click')} /> {t('Skip')}
      </span>
    );
  }
  if (view.next === 'person') return children;
  return (
    <button onClick={() => proceed(view)}>
      <Key command="confirm" /> {view.replay ? t('Next step') : t('Carry on')}
    </button>
  );
}

/** Answers at a glance whose turn it is, what to press, what just happened and why. */
export function Banner({ match, name, colour, children }: BannerProps): ReactNode {
  const { call } = match;
  return (
    <div className="banner" role="presentation" onMouseDown={keepFocus}>
      <div className="turn" role="group" aria-label={t('Turn')} style={{ '--colour': colour } as CSSProperties}>
        <h2>{name}</h2>
        <p>
          <Prompt match={match}>{children}</Prompt>
        </p>
      </div>
      {call && (
        <div className={call.loud ? 'call loud' : 'call'} role="status">
          {call.faces?.map((face, die) => (
            <Pips key={die} face={face} />
          ))}
          <div className="words">
            <h2>{call.title}</h2>
            <p>{call.detail}</p>
          </div>
          {call.rule && (
            <button onClick={() => explain(match)}>
              <Key command="why" /> {t('Why?')}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

const REFEREE: Extra = { label: t('Referee'), key: 'replay', act: () => openPage({ name: 'referee' }) };

const PLAY: Extra = { label: t('Play it all'), key: 'special', act: () => useWatching.setState(true, true) };
const PAUSE: Extra = { label: t('Step by step'), key: 'special', act: () => useWatching.setState(false, true) };

export function Tools({ match: { view }, children }: { match: Shown; children?: ReactNode }): ReactNode {
  const playing = useWatching();
  return (
    <div className="tools" role="toolbar" aria-label={t('Match')} tabIndex={-1} onMouseDown={keepFocus}>
      {children}
      {view.real && <Extras extras={[REFEREE]} />}
      <button disabled={!view.canUndo} onClick={undo}>
        <Key command="undo" /> {view.replay ? t('Step back') : t('Undo')}
      </button>
      {view.replay && <Extras extras={[playing ? PAUSE : PLAY]} always />}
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
