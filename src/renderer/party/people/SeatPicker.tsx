import { personOf, type Seat } from '#shared/match/seats.ts';
import { findPerson, whoIsHere } from '#shared/party/party.ts';
import { seatPerson, withMeta } from '#shared/party/roster.ts';
import { t } from '#shared/text/index.ts';
import { difference } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { useApp } from '../../ui/app.ts';
import { useParty } from '../../ui/host.ts';
import { Badge } from '../Badge.tsx';
import { useBusy, useDraftSetup } from '../tables/busy.ts';
import { byName } from './Named.tsx';
import { PickPerson } from './PickPerson.tsx';

/** Fills a seat from those who are here. It shows the badge of whoever was picked. */
export function SeatPicker({ seat, onChange }: { seat: Seat; onChange: (seat: Seat) => void }): ReactNode {
  const party = useParty();
  const table = useDraftSetup(useApp((app) => app.place));
  const [open, setOpen] = useState(false);
  const here = difference(whoIsHere(party), useBusy());
  const seated = findPerson(party, personOf(seat));
  if (here.length === 0) return null;

  function choose(next: Seat): void {
    setOpen(false);
    onChange(next);
  }
  const vacate = (): void => choose(withMeta({ ...seat, name: '' }, { person: undefined }));
  return (
    <>
      <button
        className="people-seat"
        aria-label={t('Pick a guest')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {seated ? <Badge person={seated} /> : '▾'}
      </button>
      {open && (
        <PickPerson
          title={t('Who sits here?')}
          among={byName(here)}
          taken={table?.players.map((each) => findPerson(party, personOf(each))?.id).filter((id) => id !== seated?.id)}
          footer={<button onClick={vacate}>{t('Clear the seat')}</button>}
          onPick={(person) => choose(seatPerson(party, seat, person))}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
