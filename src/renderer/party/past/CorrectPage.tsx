import { gameOf } from '#shared/games/index.ts';
import { logOf, type Log } from '#shared/match/log.ts';
import type { Summary } from '#shared/party/summary.ts';
import { t } from '#shared/text/index.ts';
import { useMemo, useState, type ReactNode } from 'react';
import { EntryForm } from '../../match/log/EntryForm.tsx';
import { LogList } from '../../match/log/LogList.tsx';
import { closePage, showPage } from '../../ui/app.ts';
import { useWords } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { when } from '../board/format.ts';
import { resultOf } from '../board/sides.ts';
import { useAmend } from './amending.tsx';
import { DateQuestion } from './DateQuestion.tsx';
import { ScoreQuestion } from './ScoreQuestion.tsx';
import { SeatsQuestion } from './SeatsQuestion.tsx';
import { WithMatch, type StoredMatch } from './WithMatch.tsx';

function PastEntry({ match, log, index }: { match: Summary; log: Log; index: number }): ReactNode {
  const [amend, question] = useAmend(match);
  return (
    <>
      <EntryForm
        log={log}
        index={index}
        onSave={(correction, dropMisfits) => amend({ type: 'entry', correction, dropMisfits }, closePage)}
      />
      {question}
    </>
  );
}

function Corrections({ match, record }: StoredMatch): ReactNode {
  const words = useWords();
  const log = useMemo(() => logOf(gameOf(record), record), [record]);
  const [amend, question] = useAmend(match);
  const [asking, setAsking] = useState<'score' | 'seats' | 'date'>();
  const drop = (): void => setAsking(undefined);
  return (
    <Page
      title={t('Put it right')}
      beside={<span className="faint">{[when(match.startedAt), resultOf(match, words)].join(' · ')}</span>}
      footer={
        <p className="faint">
          {match.real
            ? t('Choose an entry to change or remove it.')
            : t('Throws of Plunk’s own dice stay as they fell.')}
        </p>
      }
    >
      <div className="referee">
        <div className="stack">
          {match.scores.length > 0 && <button onClick={() => setAsking('score')}>{t('Final score')}</button>}
          <button onClick={() => setAsking('seats')}>{t('Who played')}</button>
          <button onClick={() => setAsking('date')}>{t('Date and time')}</button>
          {match.status === undefined && (
            <button onClick={() => amend({ type: 'status', status: 'ignored' }, closePage)}>
              {t('Don’t count it')}
            </button>
          )}
          <button onClick={() => amend({ type: 'status', status: 'deleted' }, closePage)}>{t('Delete')}</button>
        </div>
        <LogList log={log} onOpen={(index) => showPage(<PastEntry match={match} log={log} index={index} />)} />
      </div>
      {asking === 'score' && (
        <ScoreQuestion match={match} onSave={(scores) => amend({ type: 'score', scores }, drop)} onClose={drop} />
      )}
      {asking === 'seats' && (
        <SeatsQuestion
          seats={record.players}
          onSeat={(player, person) => amend({ type: 'seat', player, person })}
          onClose={drop}
        />
      )}
      {asking === 'date' && (
        <DateQuestion
          time={match.startedAt}
          onSave={(startedAt) => amend({ type: 'date', startedAt }, drop)}
          onClose={drop}
        />
      )}
      {question}
    </Page>
  );
}

/** A stored match's log, beside all else that can be put right in it. */
export const CorrectPage = ({ id }: { id: string }): ReactNode => <WithMatch id={id} page={Corrections} />;
