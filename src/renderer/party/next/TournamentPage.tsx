import { membersOf } from '@shared/party/up-next';
import { t } from '@shared/text';
import { xor } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { showPage } from '../../app-store';
import { Page } from '../../ui/Page';
import { useParty, useSummaries, useTonight } from '../store';
import { EndButton } from './EndButton';
import { TeamName } from './Names';
import { currentPanel, panelsOf } from './panels';
import { PlayButton } from './PlayButton';
import { SetupPage } from './SetupPage';
import { setTournament, tournamentState } from './state';
import { FORMAT_NAMES, pairName } from './words';

function WithdrawPage(): ReactNode {
  const party = useParty();
  const { tournament } = useTonight();
  if (!tournament) return null;
  const { teams, withdrawn } = tournament;
  return (
    <Page title={t('Withdraw a team')}>
      <p className="next-faint">{t('Its results stand, and it gives up the matches that it has left.')}</p>
      <ul className="next-rows">
        {teams.map((team) => (
          <li key={team.id} role="group" aria-label={pairName(membersOf(party, team.people))}>
            <TeamName team={team} />
            <button
              aria-pressed={withdrawn.includes(team.id)}
              onClick={() => setTournament({ ...tournament, withdrawn: xor(withdrawn, [team.id]) })}
            >
              {withdrawn.includes(team.id) ? t('Withdrawn') : t('Withdraw')}
            </button>
          </li>
        ))}
      </ul>
    </Page>
  );
}

export function TournamentPage(): ReactNode {
  const party = useParty();
  const summaries = useSummaries('tonight');
  const [chosen, choose] = useState<string>();
  if (!summaries) return null;
  const state = tournamentState(party, summaries);
  if (!state) return <SetupPage kind="tournament" />;
  const over = state.bracket.champion !== undefined;
  const panels = panelsOf(state);
  const shown = panels.find(({ title }) => title === chosen) ?? currentPanel(panels);
  const tabs = (
    <span className="buttons">
      {panels.map(({ title }) => (
        <button key={title} aria-pressed={title === shown?.title} onClick={() => choose(title)}>
          {title}
        </button>
      ))}
    </span>
  );
  const footer = (
    <>
      <EndButton label={over ? t('New tournament') : t('Call it off')} end={() => setTournament(undefined)} />
      <button onClick={() => showPage(<WithdrawPage />)}>{t('Withdraw')}</button>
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
      beside={panels.length > 1 ? tabs : <p className="next-faint">{FORMAT_NAMES[state.tournament.format]}</p>}
      footer={footer}
    >
      {shown?.content}
    </Page>
  );
}
