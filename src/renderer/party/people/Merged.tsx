import type { Person } from '#shared/party/person.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { send, useParty } from '../../ui/host.ts';
import { usePaged } from '../../ui/paging.tsx';
import { Badge } from '../Badge.tsx';
import { Question } from './Question.tsx';

const PAGE_SIZE = 8;

/** A button that lists those who were merged into a person, each with a way to undo it. */
export function Merged({ person }: { person: Person }): ReactNode {
  const merged = useParty((party) => party.absorbed).filter(({ id }) => person.merged.includes(id));
  const [open, setOpen] = useState(false);
  const { shown, pager } = usePaged(merged, PAGE_SIZE);
  if (merged.length === 0) return null;
  function undo({ id }: Person): void {
    send({ type: 'unmerge', person: id });
    setOpen(false);
  }
  return (
    <>
      <button className="people-merged" onClick={() => setOpen(true)}>
        <span className="name">{t('Merged: {names}', { names: merged.map(({ name }) => name).join(', ') })}</span>
      </button>
      {open && (
        <Question title={t('Merged into {name}', { name: person.name })} footer={pager} onClose={() => setOpen(false)}>
          <p className="faint">{t('Undo makes them a person of their own again, with their matches.')}</p>
          {shown.map((each) => (
            <div key={each.id} role="group" aria-label={each.name} className="buttons people-absorbed">
              <Badge person={each} /> <bdi className="name">{each.name}</bdi>
              <button onClick={() => undo(each)}>{t('Undo')}</button>
            </div>
          ))}
        </Question>
      )}
    </>
  );
}
