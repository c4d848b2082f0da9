import { membersOf } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { send, useParty, useTonight } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { TeamName } from './Names.tsx';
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
              onClick={() => send({ type: 'withdraw', team: team.id, withdrawn: !withdrawn.includes(team.id) })}
            >
              {withdrawn.includes(team.id) ? t('Withdrawn') : t('Withdraw')}
            </button>
          </li>
        ))}
      </ul>
    </Page>
  );
}
