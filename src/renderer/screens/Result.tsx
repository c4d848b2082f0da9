import type { Player } from '#shared/engine/game.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { tagsOf } from '#shared/party/tags.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { openPage } from '../app-store.ts';
import { screensOf } from '../games/index.ts';
import { leaveMatch, play, startMatch, undo } from '../match/client.ts';
import { namesOf } from '../match/words.ts';
import { WaterBreak } from '../party/care/index.ts';
import { NextMatch } from '../party/next/index.ts';
import { Key } from '../ui/Key.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import './result.css';

/** Tied groups can have more names than a headline holds. */
const MOST_NAMED = 4;

function headline({ setup, prompts, events }: MatchView, winners: Player[]): string {
  const names = winners.length > MOST_NAMED ? t('{count} players', { count: winners.length }) : namesOf(setup, winners);
  if (prompts.includes('roll-off')) return t('{names} share the win', { names });
  if (winners.length > 0)
    return t('{count, plural, one {{names} wins!} other {{names} win!}}', { names, count: winners.length });
  return events.some(({ type }) => type === 'abandoned') ? t('Match abandoned') : t('That’s the game');
}

function WhatNext({ view }: { view: MatchView }): ReactNode {
  const { setup, prompts } = view;
  return (
    <>
      {prompts.includes('roll-off') && (
        <button onClick={() => play(view, { type: 'act', action: { type: 'roll-off' } })}>
          {t('Roll off for it')}
        </button>
      )}
      {tagsOf(setup.meta).fixture ? (
        <NextMatch view={view} />
      ) : (
        <button
          data-first
          className="primary"
          onClick={() => void startMatch(screensOf(setup.game).rematch?.(view) ?? setup)}
        >
          {t('Rematch')}
        </button>
      )}
    </>
  );
}

export function Result({ view, winners }: { view: MatchView; winners: Player[] }): ReactNode {
  const screens = screensOf(view.setup.game);
  return (
    <div className="veil">
      <Sheet label={t('Result')} className="page compact result">
        <h1 className={winners.length > 2 ? 'many' : undefined}>{headline(view, winners)}</h1>
        <div className="page-body">
          <screens.Recap view={view} />
        </div>
        {!view.replay && <WaterBreak view={view} />}
        <footer>
          <button onClick={undo}>
            <Key command="undo" /> {view.replay ? t('Step back') : t('Undo')}
          </button>
          {!view.replay && <button onClick={() => openPage({ name: 'referee' })}>{t('Log')}</button>}
          <button onClick={leaveMatch}>{t('Menu')}</button>
          {!view.replay && <WhatNext view={view} />}
        </footer>
      </Sheet>
    </div>
  );
}
