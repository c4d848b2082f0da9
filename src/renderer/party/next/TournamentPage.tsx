import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { showPage } from '../../ui/app.ts';
import { Tabs } from '../../ui/fields.tsx';
import { send, useHost } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { EndButton } from './EndButton.tsx';
import { currentPanel, panelsOf } from './panels.tsx';
import { PlayButton } from './PlayButton.tsx';
import { SetupPage } from './SetupPage.tsx';
import { WithdrawPage } from './WithdrawPage.tsx';
import { FORMAT_NAMES } from './words.ts';

export function TournamentPage(): ReactNode {
  const state = useHost((host) => host.tournament);
  const [chosen, choose] = useState<string>();

  const isUnderWay = useHost(({ tables }) =>
    tables.some(({ playing }) => playing?.over === false && playing.contest === state?.tournament.id),
  );
  if (!state) return <SetupPage kind="tournament" />;
  const over = state.bracket.champion !== undefined;
  // After the end there is only a withdrawal to take back.
  const canWithdraw = !over || state.tournament.withdrawn.length > 0;
  const panels = panelsOf(state);
  const shown = panels.find(({ title }) => title === chosen) ?? currentPanel(panels);
  const tabs = <Tabs among={panels.map(({ title }) => [title, title])} value={shown?.title} onChange={choose} />;
  const footer = (
    <>
      <EndButton label={over ? t('New tournament') : t('Call it off')} end={() => send({ type: 'end-tournament' })} />
      {canWithdraw && <button onClick={() => showPage(<WithdrawPage />)}>{t('Withdraw')}</button>}
      {state.next && <PlayButton named state={state} />}
      {!state.next && !over && (
        <p role="status" className="problem">
          {isUnderWay
            ? t('The next match waits for those that are being played.')
            : t('Too few are here for the next match. Wait for them, or withdraw their team.')}
        </p>
      )}
    </>
  );
  return (
    <Page
      title={t('Tournament')}
      beside={panels.length > 1 ? tabs : <p className="faint">{FORMAT_NAMES[state.tournament.format]}</p>}
      footer={footer}
    >
      {shown?.content}
    </Page>
  );
}
