import { titleOf } from '#shared/games/rulebook.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { showPage } from '../../ui/app.ts';
import { send, useHost } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { EndButton } from './EndButton.tsx';
import { JoinPage } from './JoinPage.tsx';
import { PlayButton } from './PlayButton.tsx';
import { QueueBoard } from './QueueBoard.tsx';
import { SetupPage } from './SetupPage.tsx';

export function QueuePage(): ReactNode {
  const state = useHost((host) => host.queue);
  if (!state) return <SetupPage kind="queue" />;
  const footer = (
    <>
      <EndButton label={t('End the queue')} end={() => send({ type: 'end-queue' })} />
      <button onClick={() => showPage(<JoinPage />)}>{t('Join or leave')}</button>
      <PlayButton state={state} />
    </>
  );
  return (
    <Page title={t('Winners stay on')} beside={<p className="faint">{titleOf(state.queue.game)}</p>} footer={footer}>
      <QueueBoard state={state} />
    </Page>
  );
}
