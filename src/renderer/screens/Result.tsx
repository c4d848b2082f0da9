import type { Player } from '#shared/engine/rules.ts';
import { namesOf } from '#shared/match/names.ts';
import { tagsOf } from '#shared/party/tags.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { screensOf } from '../games/index.ts';
import { choose, go, leaveMatch, undo, useTableOf } from '../match/client.ts';
import type { ShownMatch } from '../match/shown.ts';
import { WaterBreak } from '../party/care/WaterBreak.tsx';
import { NextMatch } from '../party/next/NextMatch.tsx';
import { openPage } from '../ui/app.ts';
import { FocusGroup } from '../ui/FocusGroup.tsx';
import { Key } from '../ui/Key.tsx';
import './result.css';

/** Tied groups can have more names than a headline holds. */
const MOST_NAMED = 4;

function headline({ view: { setup, events }, prompt }: ShownMatch, winners: Player[]): string {
  const names = winners.length > MOST_NAMED ? t('{count} players', { count: winners.length }) : namesOf(setup, winners);
  // A match that is over asks something only to settle a tie.
  if (prompt) return t('{names} share the win', { names });
  if (winners.length > 0)
    return t('{count, plural, one {{names} wins!} other {{names} win!}}', { names, count: winners.length });
  return events.some(({ type }) => type === 'abandoned') ? t('Match abandoned') : t('That’s the game');
}

function WhatNext({ match: { view, prompt } }: { match: ShownMatch }): ReactNode {
  return (
    <>
      {prompt?.choices.map(({ id, label }) => (
        <button key={id} onClick={() => choose(prompt, id)}>
          {label}
        </button>
      ))}
      {tagsOf(view.setup.meta).fixture ? (
        <NextMatch view={view} />
      ) : (
        <button data-first className="primary" onClick={() => void go({ type: 'rematch', match: view.id })}>
          {t('Rematch')}
        </button>
      )}
    </>
  );
}

export function Result({ match, winners }: { match: ShownMatch; winners: Player[] }): ReactNode {
  const { view } = match;
  const table = useTableOf(match);
  const screens = screensOf(view.setup.game);
  return (
    <div className="veil">
      <FocusGroup label={t('Result')} className="page compact result">
        <h1 className={winners.length > 2 ? 'many' : undefined}>{headline(match, winners)}</h1>
        <div className="page-body">
          <screens.Recap view={view} />
        </div>
        {!view.replay && <WaterBreak view={view} />}
        <footer>
          <button onClick={undo}>
            <Key command="undo" /> {view.replay ? t('Step back') : t('Undo')}
          </button>
          {!view.replay && <button onClick={() => openPage({ name: 'referee' })}>{t('Log')}</button>}
          <button onClick={leaveMatch}>{table ? t('Free the table') : t('Menu')}</button>
          {!view.replay && <WhatNext match={match} />}
        </footer>
      </FocusGroup>
    </div>
  );
}
