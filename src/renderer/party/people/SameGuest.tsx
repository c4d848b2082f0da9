import { nth } from '#shared/lists.ts';
import { meantBy } from '#shared/party/roster.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { send, useParty } from '../../ui/host.ts';
import { Named } from './Named.tsx';
import { Question } from './Question.tsx';

/** Asks about the first of some names that the roster already has. `onLeft` gets those still to be asked about. */
export function SameGuest({ names, onLeft }: { names: string[]; onLeft: (names: string[]) => void }): ReactNode {
  const party = useParty();
  const name = nth(names, 0);

  function same(id: string): void {
    send({ type: 'set-presence', people: [id], presence: 'here' });
    onLeft(names.slice(1));
  }
  function another(): void {
    send({ type: 'add-people', names: [name] });
    onLeft(names.slice(1));
  }
  // Where namesakes leave a doubt, it is still asked.
  const plain = names.filter((each) => meantBy(party, each).length === 1);
  function allSame(): void {
    const known = plain.flatMap((each) => meantBy(party, each));
    send({ type: 'set-presence', people: known.map(({ id }) => id), presence: 'here' });
    onLeft(names.filter((each) => !plain.includes(each)));
  }

  const all = plain.length > 1 && (
    <button onClick={allSame}>{t('The same for all {count} known names', { count: plain.length })}</button>
  );
  return (
    <Question title={t('The same {name}, or another?', { name })} footer={all} onClose={() => onLeft([])}>
      <div className="stack">
        {meantBy(party, name).map((person) => (
          <button key={person.id} data-first onClick={() => same(person.id)}>
            {t('The same:')} <Named person={person} />
          </button>
        ))}
        <button onClick={another}>
          <span className="name">{t('Another {name}', { name })}</span>
        </button>
      </div>
    </Question>
  );
}
