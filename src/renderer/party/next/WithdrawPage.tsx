import { membersOf } from '@shared/party/up-next';
import { t } from '@shared/text';
import { xor } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Page } from '../../ui/Page';
import { useParty, useTonight } from '../store';
import { TeamName } from './Names';
import { setTournament } from './state';
import { pairName } from './words';

export function WithdrawPage(): ReactNode {
  const party = useParty();
  const { tournament } = useTonight();
  if (!tournament) return null;
  const { teams, withdrawn } = tournament;
  return (
    <Page title={t('Withdraw a team')}>
      <p className="faint">{t('Its results stand, and it gives up the matches that it has left.')}</p>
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
