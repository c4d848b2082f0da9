import type { Person } from '#shared/party/person.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import './care.css';
import { DrinkChoices } from './DrinkChoices.tsx';
import { OwnCount } from './OwnCount.tsx';

/** A person's drink, size, limit and count, none of which is on the TV until they ask. */
export function OwnChoices({ person }: { person: Person }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <div className="care-count">
        <button aria-expanded={open} onClick={() => setOpen(!open)}>
          {t('My drink and limit')}
        </button>
        <OwnCount person={person} />
      </div>
      {open && <DrinkChoices person={person} />}
    </>
  );
}
