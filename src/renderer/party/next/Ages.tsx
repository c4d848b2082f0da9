import type { Contest } from '#shared/party/contest.ts';
import { membersOf, olderOf } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { useParty } from '../../ui/host.ts';
import { PersonName } from './Names.tsx';
import { pairName } from './words.ts';

interface AgesProps {
  teams: string[][];
  ages: Contest['ages'];
  onOlder: (older: string, younger: string) => void;
}

export function Ages({ teams, ages, onOlder }: AgesProps): ReactNode {
  const party = useParty();
  const pairs = teams.map((people) => membersOf(party, people)).filter(({ length }) => length === 2);
  return (
    <>
      <p className="faint">
        {t('The older of the winners throws first in their next match. Who is that in each team?')}
      </p>
      <div className="next-pairs">
        {pairs.map((pair, index) => (
          <div key={index} role="group" aria-label={pairName(pair)}>
            {pair.map((person, place) => (
              <button
                key={person.id}
                aria-pressed={person === olderOf(party, { ages }, pair)}
                onClick={() => onOlder(person.id, pair[1 - place]?.id ?? person.id)}
              >
                <PersonName person={person} />
              </button>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
