import { gameOf } from '#shared/games/index.ts';
import { membersOf, withoutTeam } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import { xor } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { showPage } from '../../ui/app.ts';
import { send, useHost, useParty, useTonight } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { Ages } from './Ages.tsx';
import { PersonName, TeamName } from './Names.tsx';
import { Primary } from './PlayButton.tsx';
import { pairName } from './words.ts';

function QueueAgesPage({ teams }: { teams: string[][] }): ReactNode {
  const ages = useTonight().queue?.ages ?? [];
  return (
    <Page title={t('Who is older?')}>
      <Ages teams={teams} ages={ages} onOlder={(older, younger) => send({ type: 'set-older', older, younger })} />
    </Page>
  );
}

export function JoinPage(): ReactNode {
  const party = useParty();
  const [picked, setPicked] = useState<string[]>([]);
  const state = useHost((host) => host.queue);
  if (!state) return null;
  const { queue, line } = state;
  const entries = [...line.teams, ...(line.odd ? [line.odd] : [])];
  const free = withoutTeam(party, entries);
  const seated = gameOf(queue).contest?.oldestStarts;

  function join(): void {
    send({ type: 'join-queue', people: picked });
    setPicked([]);
  }

  const ask = (): void => showPage(<QueueAgesPage teams={line.teams.map(({ people }) => people)} />);
  const footer = (
    <>
      {seated && <button onClick={ask}>{t('Who is older?')}</button>}
      <Primary disabled={picked.length === 0} onClick={join}>
        {t('Join the queue')}
      </Primary>
    </>
  );
  const hint = seated
    ? t('Pick two, the older first, or one who is found a partner.')
    : t('Pick two, or one who is found a partner.');
  return (
    <Page title={t('Join or leave')} footer={footer}>
      <p className="faint">{free.length > 0 ? hint : t('Everyone who is here is in the queue.')}</p>
      <div className="next-people">
        {free.map((person) => (
          <button
            key={person.id}
            aria-pressed={picked.includes(person.id)}
            onClick={() => setPicked(xor(picked, [person.id]).slice(-2))}
          >
            <PersonName person={person} />
          </button>
        ))}
      </div>
      <ul className="next-rows">
        {entries.map((team) => (
          <li key={team.id} role="group" aria-label={pairName(membersOf(party, team.people))}>
            <TeamName team={team} />
            <button onClick={() => send({ type: 'leave-queue', team: team.id })}>{t('Leave the queue')}</button>
          </li>
        ))}
      </ul>
    </Page>
  );
}
