import { gameOf } from '#shared/games/index.ts';
import { sentence } from '#shared/match/log.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { botLevel } from '#shared/match/seats.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { screensOf } from '../../games/index.ts';
import { closePages, openPage } from '../../ui/app.ts';
import { send, useWords } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import './referee.css';
import { useLog } from './use-log.ts';

const LINES_AT_ONCE = 60;

/** The match in sentences, newest first, and all that a referee can enter. */
export function RefereePage({ view }: { view: MatchView }): ReactNode {
  const log = useLog(view);
  const words = useWords();
  const [shown, setShown] = useState(LINES_AT_ONCE);
  if (!log) return null;

  const { real, setup, allowed } = view;
  const screens = screensOf(setup.game);
  const forms = gameOf(setup)
    .forms(view, words)
    .filter(({ type, thrown }) => allowed.includes(type) && (real || !thrown));
  const canChangeDice = screens.swapsDice && view.turn && !setup.players.some(botLevel);
  const first = Math.max(log.lines.length - shown, 0);
  return (
    <Page title={t('Referee')}>
      <div className="referee">
        <div className="stack">
          {forms.map(({ type, label }) => (
            <button key={type} onClick={() => openPage({ name: 'entry', type })}>
              {label}
            </button>
          ))}
          {canChangeDice && (
            <button
              onClick={() => {
                send({ type: 'change-dice', real: !real });
                closePages();
              }}
            >
              {real ? t('Use Plunk’s dice') : t('Use real dice')}
            </button>
          )}
        </div>
        <ol className="log" aria-label={t('Log')}>
          {log.lines.length === 0 && <li className="empty">{t('Nothing has happened yet.')}</li>}
          {log.lines
            .slice(first)
            .map((line, offset) => (
              <li key={first + offset}>
                <button
                  aria-disabled={!real}
                  onClick={() => real && openPage({ name: 'entry', index: first + offset })}
                >
                  <b>{first + offset + 1}</b> {sentence(gameOf(setup), line, words)}{' '}
                  {line.entry.action.meta?.corrected === true && t('(Corrected.)')}
                </button>
              </li>
            ))
            .toReversed()}
          {first > 0 && (
            <li>
              <button onClick={() => setShown(shown + LINES_AT_ONCE)}>{t('Earlier…')}</button>
            </li>
          )}
        </ol>
      </div>
    </Page>
  );
}
