import type { Room } from '#shared/host/phones/room.ts';
import { t } from '#shared/text/index.ts';
import { useEffect, useRef, type ReactNode } from 'react';
import { changeRoom, useHost } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { WayIn } from './JoinCorner.tsx';
import { PhoneList } from './PhoneList.tsx';
import { Waiting } from './Waiting.tsx';

function OpenRoom({ room }: { room: Room }): ReactNode {
  const { locked, ip } = room;
  const phones = useHost((host) => host.phones);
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
      {phones.length > 0 ? <PhoneList phones={phones} /> : !locked && <Waiting key={ip} room={room} />}
    </div>
  );
}

function RoomButtons({ room: { addresses, ip, locked } }: { room: Room }): ReactNode {
  const next = addresses[(addresses.findIndex((each) => each.ip === ip) + 1) % addresses.length];
  return (
    <span className="buttons">
      {next && next.ip !== ip && (
        <button className="phones-address" onClick={() => void changeRoom({ type: 'open', ip: next.ip })}>
          <span className="name">{t('Try {ip} ({adapter})', { ...next })}</span>
        </button>
      )}
      <button data-first aria-pressed={locked} onClick={() => void changeRoom({ type: 'lock', locked: !locked })}>
        {t('Lock the room')}
      </button>
      <button onClick={() => void changeRoom({ type: 'close' })}>{t('Turn phones off')}</button>
    </span>
  );
}

export function PhonesPage(): ReactNode {
  const room = useHost((host) => host.room);
  const phones = useHost((host) => host.phones);
  const line = useRef<HTMLParagraphElement>(null);
  // A button here can remove itself. The focus then goes somewhere harmless, so that a D-pad keeps a place.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    line.current?.closest('[role=dialog]')?.querySelector<HTMLElement>('footer button')?.focus();
  }, [room, phones]);

  const open = (
    <button data-first className="primary" onClick={() => void changeRoom({ type: 'open' })}>
      {t('Let phones join')}
    </button>
  );
  const warning = (
    <p ref={line} className="faint">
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
