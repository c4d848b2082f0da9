import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { keepFocus } from '../input/mouse.ts';
import { openPage } from '../ui/app.ts';
import { Key } from '../ui/Key.tsx';
import { Pips } from '../ui/Pips.tsx';
import './banner.css';
import { skip } from './client.ts';
import { fitText } from './fit.ts';
import type { ShownMatch } from './shown.ts';
import { tinted } from './tint.ts';

export function explain({ view, call }: ShownMatch): void {
  openPage({ name: 'rules', game: view.setup.game, rule: call?.rule });
}

interface BannerProps {
  match: ShownMatch;
  /** Whose turn it is. */
  name: ReactNode;
  colour: string;
  /** What a person should press, once the screen is ready for it. */
  children: ReactNode;
}

function Hint({ match, children }: Pick<BannerProps, 'match' | 'children'>): ReactNode {
  const { view, ready, beat, timing } = match;
  if (beat?.realTime) return children;
  // The bots are waiting for somebody's answer.
  if (timing?.pausedAt !== undefined) return null;
  if (!ready) {
    return (
      <span className="quiet">
        <Key command="confirm" mouse={t('Click')} /> {t('Skip')}
      </span>
    );
  }
  if (view.next === 'person') return children;
  return (
    <button onClick={() => skip(match)}>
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
          <Hint match={match}>{children}</Hint>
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
