import { membersOf } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import { xor } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Page } from '../../ui/Page.tsx';
import { useParty, useTonight } from '../store.ts';
import { TeamName } from './Names.tsx';
import { setTournament } from './state.ts';
import { pairName } from './words.ts';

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
