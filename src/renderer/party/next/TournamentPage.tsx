import { t } from '@shared/text';
import { useState, type ReactNode } from 'react';
import { showPage } from '../../app-store';
import { Tabs } from '../../ui/fields';
import { Page } from '../../ui/Page';
import { useParty, useSummaries } from '../store';
import { EndButton } from './EndButton';
import { currentPanel, panelsOf } from './panels';
import { PlayButton } from './PlayButton';
import { SetupPage } from './SetupPage';
import { setTournament, tournamentState } from './state';
import { WithdrawPage } from './WithdrawPage';
import { FORMAT_NAMES } from './words';

export function TournamentPage(): ReactNode {
  const party = useParty();
  const summaries = useSummaries('tonight');
  const [chosen, choose] = useState<string>();
  if (!summaries) return null;
  const state = tournamentState(party, summaries);
  if (!state) return <SetupPage kind="tournament" />;
  const over = state.bracket.champion !== undefined;
  // After the end there is only a withdrawal to take back.
  const canWithdraw = !over || state.tournament.withdrawn.length > 0;
  const panels = panelsOf(state);
  const shown = panels.find(({ title }) => title === chosen) ?? currentPanel(panels);
  const tabs = <Tabs among={panels.map(({ title }) => [title, title])} value={shown?.title} onChange={choose} />;
  const footer = (
    <>
      <EndButton label={over ? t('New tournament') : t('Call it off')} end={() => setTournament(undefined)} />
      {canWithdraw && <button onClick={() => showPage(<WithdrawPage />)}>{t('Withdraw')}</button>}
      {state.next && <PlayButton named state={state} />}
      {!state.next && !over && (
        <p role="status" className="problem">
          {t('Too few are here for the next match. Wait for them, or withdraw their team.')}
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
