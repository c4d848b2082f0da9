import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { openPage } from '../app-store.ts';
import { keepFocus } from '../input/mouse.ts';
import { Key } from '../ui/Key.tsx';
import { Pips } from '../ui/Pips.tsx';
import './banner.css';
import { proceed } from './client.ts';
import { fitText } from './fit.ts';
import type { Shown } from './store.ts';
import { tinted } from './tint.ts';

export function explain({ view, call }: Shown): void {
  openPage({ name: 'rules', game: view.setup.game, rule: call?.rule });
}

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
      <div className="turn" role="group" aria-label={t('Turn')} style={tinted(colour)}>
        <h2 className="name" ref={fitText}>
          {name}
        </h2>
        <p ref={fitText}>
          <Prompt match={match}>{children}</Prompt>
        </p>
      </div>
      {call && (
        <div className={call.loud ? 'call loud' : 'call'} role="status">
          {call.faces?.map((face, die) => (
            <Pips key={die} face={face} />
          ))}
          <div className="words" ref={fitText}>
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
