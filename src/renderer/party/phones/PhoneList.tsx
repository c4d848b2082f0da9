import type { PhoneView } from '#shared/host/phones/room.ts';
import { shownName } from '#shared/party/roster.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { changeRoom, useParty } from '../../ui/host.ts';
import { Badge } from '../Badge.tsx';
import { RefereeButton } from './RefereeButton.tsx';

/** More phones than this stand in two columns. */
const ONE_COLUMN = 10;

function PhoneRow({ phone: { id, person, connected, referees } }: { phone: PhoneView }): ReactNode {
  const people = useParty((party) => party.people);
  const holder = people.find((each) => each.id === person);
  const name = holder ? shownName({ people }, holder) : t('No name yet');
  return (
    <li aria-label={name} className={connected ? undefined : 'phones-asleep'}>
      {holder ? <Badge person={holder} /> : <span className="badge" />}
      <span className="name">{name}</span>
      <span className="faint phones-state">{connected ? t('awake') : t('asleep')}</span>
      <RefereeButton phone={id} name={name} referees={referees} />
      <button
        aria-label={t('Remove')}
        className="phones-remove"
        onClick={() => void changeRoom({ type: 'remove', phone: id })}
      >
        <span>{t('Remove')}</span>
      </button>
    </li>
  );
}

export const PhoneList = ({ phones }: { phones: PhoneView[] }): ReactNode => (
  <ul
    aria-label={t('Phones that have joined')}
    className={phones.length > ONE_COLUMN ? 'phones-list phones-crowd' : 'phones-list'}
  >
    {phones.map((phone) => (
      <PhoneRow key={phone.id} phone={phone} />
    ))}
  </ul>
);
