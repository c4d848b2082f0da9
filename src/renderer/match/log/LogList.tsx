import { gameOf } from '#shared/games/index.ts';
import type { Log } from '#shared/match/log.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import './referee.css';
import { useSentence } from './use-sentence.ts';

const LINES_AT_ONCE = 60;

/** A match in sentences, newest first. Without `onOpen` it is only to be read. */
export function LogList({ log, onOpen }: { log: Log; onOpen?: (index: number) => void }): ReactNode {
  const sentence = useSentence();
  const [shown, setShown] = useState(LINES_AT_ONCE);
  const first = Math.max(log.lines.length - shown, 0);
  return (
    <ol className="log" aria-label={t('Log')}>
      {log.lines.length === 0 && <li className="empty">{t('Nothing has happened yet.')}</li>}
      {log.lines
        .slice(first)
        .map((line, offset) => (
          <li key={first + offset}>
            <button aria-disabled={!onOpen} onClick={() => onOpen?.(first + offset)}>
              <b>{first + offset + 1}</b> {sentence(gameOf(log.record), line)}{' '}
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
  );
}
