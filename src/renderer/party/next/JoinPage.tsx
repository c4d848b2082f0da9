import { withOlder } from '#shared/party/contest.ts';
import { joinQueue, leaveQueue } from '#shared/party/queue.ts';
import { membersOf, withoutTeam } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import { xor } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { showPage } from '../../app-store.ts';
import { Page } from '../../ui/Page.tsx';
import { useParty, useSummaries, useTonight } from '../store.ts';
import { Ages } from './Ages.tsx';
import { PersonName, TeamName } from './Names.tsx';
import { Primary } from './PlayButton.tsx';
import { queueState, setQueue, type QueueState } from './state.ts';
import { pairName } from './words.ts';

function QueueAgesPage({ state, teams }: { state: QueueState; teams: string[][] }): ReactNode {
  const { ages } = useTonight().queue ?? state.queue;
  return (
    <Page title={t('Who is older?')}>
      <Ages
        teams={teams}
        ages={ages}
        onOlder={(...pair) => setQueue({ ...state.queue, ages: withOlder(ages, ...pair) })}
      />
    </Page>
  );
}

export function JoinPage(): ReactNode {
  const party = useParty();
  const summaries = useSummaries('tonight');
  const [picked, setPicked] = useState<string[]>([]);
  const state = summaries && queueState(party, summaries);
  if (!state) return null;
  const { queue, line } = state;
  const entries = [...line.teams, ...(line.odd ? [line.odd] : [])];
  const free = withoutTeam(party, entries);
  const seated = queue.game === 'beer-die-seated';

  function join(): void {
    setQueue(joinQueue(queue, line, picked));
    setPicked([]);
  }

  const ask = (): void => showPage(<QueueAgesPage state={state} teams={line.teams.map(({ people }) => people)} />);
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
            <button onClick={() => setQueue(leaveQueue(queue, line, team.id))}>{t('Leave the queue')}</button>
          </li>
        ))}
      </ul>
    </Page>
  );
}
