import { t } from '@shared/text';
import type { ReactNode } from 'react';
import { showPage } from '../../app-store';
import { Page } from '../../ui/Page';
import { useParty, useSummaries } from '../store';
import { EndButton } from './EndButton';
import { JoinPage } from './JoinPage';
import { PlayButton } from './PlayButton';
import { QueueBoard } from './QueueBoard';
import { SetupPage } from './SetupPage';
import { queueState, setQueue } from './state';
import { GAME_NAMES } from './words';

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
