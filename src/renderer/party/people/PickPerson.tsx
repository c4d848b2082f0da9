import type { Person } from '#shared/party/person.ts';
import type { ReactNode } from 'react';
import { usePaged } from '../../ui/paging.tsx';
import { Named } from './Named.tsx';
import { Question } from './Question.tsx';

const PAGE_SIZE = 24;

interface PickPersonProps {
  title: string;
  among: Person[];
  /** ShownMatch, but not to be picked. */
  taken?: (string | undefined)[];
  footer?: ReactNode;
  onPick: (person: Person) => void;
  onClose: () => void;
}

export function PickPerson({ title, among, taken = [], footer, onPick, onClose }: PickPersonProps): ReactNode {
  const { shown, pager } = usePaged(among, PAGE_SIZE);
  return (
    <Question
      title={title}
      onClose={onClose}
      footer={
        <>
          {pager}
          {footer}
        </>
      }
    >
      <div className="people-picks">
        {shown.map((person) => {
          const free = !taken.includes(person.id);
          return (
            <button
              key={person.id}
              data-first={free || undefined}
              aria-disabled={!free}
              onClick={() => free && onPick(person)}
            >
              <Named person={person} />
            </button>
          );
        })}
      </div>
    </Question>
  );
}
