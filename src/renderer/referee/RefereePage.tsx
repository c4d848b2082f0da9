import { botLevel } from '#shared/match/seats.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { closePages, openPage } from '../app-store.ts';
import { screensOf } from '../games/index.ts';
import { changeDice } from '../match/client.ts';
import type { Shown } from '../match/store.ts';
import { Page } from '../ui/Page.tsx';
import { sentence, useLog } from './log.ts';
import './referee.css';

const LINES_AT_ONCE = 60;

/** The match in sentences, newest first, and all that a referee can enter. */
export function RefereePage({ match: { view } }: { match: Shown }): ReactNode {
  const log = useLog();
  const [shown, setShown] = useState(LINES_AT_ONCE);
  if (!log) return null;

  const { real, setup, prompts } = view;
  const screens = screensOf(setup.game);
  const forms = screens.forms(view).filter(({ type, thrown }) => prompts.includes(type) && (real || !thrown));
  const canChangeDice = screens.swapsDice && view.turn && !setup.players.some(botLevel);
  const first = Math.max(log.lines.length - shown, 0);
  return (
    <Page title={t('Referee')}>
      <div className="referee">
        <div className="stack">
          {forms.map(({ type, label }) => (
            <button key={type} onClick={() => openPage({ name: 'entry', index: log.lines.length, type })}>
              {label}
            </button>
          ))}
          {canChangeDice && (
            <button
              onClick={() => {
                changeDice(!real);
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
                  <b>{first + offset + 1}</b> {sentence(line)}{' '}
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
