import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { showPage } from '../../app-store.ts';
import { Page } from '../../ui/Page.tsx';
import { useParty, useSummaries } from '../store.ts';
import { EndButton } from './EndButton.tsx';
import { JoinPage } from './JoinPage.tsx';
import { PlayButton } from './PlayButton.tsx';
import { QueueBoard } from './QueueBoard.tsx';
import { SetupPage } from './SetupPage.tsx';
import { queueState, setQueue } from './state.ts';
import { GAME_NAMES } from './words.ts';

export function QueuePage(): ReactNode {
  const party = useParty();
  const summaries = useSummaries('tonight');
  if (!summaries) return null;
  const state = queueState(party, summaries);
  if (!state) return <SetupPage kind="queue" />;
  const footer = (
    <>
      <EndButton label={t('End the queue')} end={() => setQueue(undefined)} />
      <button onClick={() => showPage(<JoinPage />)}>{t('Join or leave')}</button>
      <PlayButton state={state} />
    </>
  );
  return (
    <Page title={t('Winners stay on')} beside={<p className="faint">{GAME_NAMES[state.queue.game]}</p>} footer={footer}>
      <QueueBoard state={state} />
    </Page>
  );
}
