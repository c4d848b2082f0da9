import { shownName } from '@shared/party/roster';
import type { Phone, Room } from '@shared/phones/room';
import { t } from '@shared/text';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Badge } from '../party/Badge';
import { useParty } from '../party/store';
import { Page } from '../ui/Page';
import { WayIn } from './JoinCorner';
import { command, useRoom } from './room';

/** Long enough to find a phone and its camera. */
const PATIENCE_MS = 45_000;
/** More phones than this stand in two columns. */
const ONE_COLUMN = 10;

function PhoneRow({ phone: { id, person, connected, referee } }: { phone: Phone }): ReactNode {
  const people = useParty((party) => party.people);
  const holder = people.find((each) => each.id === person);
  const name = holder ? shownName({ people }, holder) : t('No name yet');
  return (
    <li aria-label={name} className={connected ? undefined : 'phones-asleep'}>
      {holder ? <Badge person={holder} /> : <span className="badge" />}
      <span className="name">{name}</span>
      <span className="phones-state">{connected ? t('awake') : t('asleep')}</span>
      <button aria-pressed={referee} onClick={() => void command({ type: 'referee', phone: id, referee: !referee })}>
        {t('Referee')}
      </button>
      <button
        aria-label={t('Remove')}
        className="phones-remove"
        onClick={() => void command({ type: 'remove', phone: id })}
      >
        <span>{t('Remove')}</span>
      </button>
    </li>
  );
}

/** Stands in for the list while it is empty, and turns into advice when that lasts. */
function Waiting({ room: { reached, addresses } }: { room: Room }): ReactNode {
  const [overdue, setOverdue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setOverdue, PATIENCE_MS, true);
    return () => clearTimeout(timer);
  }, []);

  if (!overdue) {
    return (
      <div role="status" className="phones-note">
        <h2>{t('Waiting for the first phone')}</h2>
        <p>{t('Join the same Wi-Fi as this computer, point your camera at the QR code, and pick your name.')}</p>
      </div>
    );
  }
  return (
    <div role="status" className="phones-note">
      <h2>{reached ? t('A phone found Plunk, but has not joined') : t('No phone has reached Plunk yet')}</h2>
      {reached ? (
        <ul>
          <li>{t('The network works. Scan the QR code again, or check the code you typed.')}</li>
          <li>{t('Open the page in the phone’s own browser, and turn off any VPN or data saver.')}</li>
        </ul>
      ) : (
        <ul>
          <li>{t('Is the phone on the same Wi-Fi as this computer?')}</li>
          <li>{t('Guest Wi-Fi often keeps devices apart. Use the main network, or a phone’s hotspot.')}</li>
          <li>{t('A firewall on this computer may be in the way. Allow Plunk on private networks.')}</li>
          {addresses.length > 1 && <li>{t('This computer has more than one address. Try another.')}</li>}
        </ul>
      )}
    </div>
  );
}

function OpenRoom({ room }: { room: Room }): ReactNode {
  const { phones, locked, ip } = room;
  return (
    <div className="phones-room">
      {locked ? (
        <div className="phones-note phones-locked">
          <h2>{t('The room is locked')}</h2>
          <p>{t('No new phone can join. Those that have joined can always come back.')}</p>
        </div>
      ) : (
        <WayIn room={room} />
      )}
      {phones.length > 0 ? (
        <ul
          aria-label={t('Phones that have joined')}
          className={phones.length > ONE_COLUMN ? 'phones-list phones-crowd' : 'phones-list'}
        >
          {phones.map((phone) => (
            <PhoneRow key={phone.id} phone={phone} />
          ))}
        </ul>
      ) : (
        !locked && <Waiting key={ip} room={room} />
      )}
    </div>
  );
}

function RoomButtons({ room: { addresses, ip, locked } }: { room: Room }): ReactNode {
  const next = addresses[(addresses.findIndex((each) => each.ip === ip) + 1) % addresses.length];
  return (
    <span className="buttons">
      {next && next.ip !== ip && (
        <button className="phones-address" onClick={() => void command({ type: 'open', ip: next.ip })}>
          <span className="name">{t('Try {ip} ({adapter})', { ...next })}</span>
        </button>
      )}
      <button data-first aria-pressed={locked} onClick={() => void command({ type: 'lock', locked: !locked })}>
        {t('Lock the room')}
      </button>
      <button onClick={() => void command({ type: 'close' })}>{t('Turn phones off')}</button>
    </span>
  );
}

export function PhonesPage(): ReactNode {
  const room = useRoom();
  const line = useRef<HTMLParagraphElement>(null);
  // A button here can remove itself. The focus then goes somewhere harmless, so that a D-pad keeps a place.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    line.current?.closest('[role=dialog]')?.querySelector<HTMLElement>('footer button')?.focus();
  }, [room]);

  const open = (
    <button data-first className="primary" onClick={() => void command({ type: 'open' })}>
      {t('Let phones join')}
    </button>
  );
  const warning = (
    <p ref={line} className="phones-warning">
      {t('What phones send and receive is not encrypted, so use a network that you trust.')}
    </p>
  );
  return (
    <Page
      title={t('Phones')}
      compact={!room}
      beside={room && warning}
      footer={room ? <RoomButtons room={room} /> : open}
    >
      {room ? (
        <OpenRoom room={room} />
      ) : (
        <div className="phones-note phones-off">
          <p>{t('Guests play on their own phones, or keep score at a real table.')}</p>
          <p>{t('They need the same Wi-Fi or hotspot as this computer, but no internet and no app.')}</p>
          {warning}
        </div>
      )}
    </Page>
  );
}
