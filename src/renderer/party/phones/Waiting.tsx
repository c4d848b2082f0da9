import type { Room } from '#shared/host/phones/room.ts';
import { t } from '#shared/text/index.ts';
import { useEffect, useState, type ReactNode } from 'react';

/** Long enough to find a phone and its camera. */
const PATIENCE_MS = 45_000;

/** Stands in for the list while it is empty, and turns into advice when that lasts. */
export function Waiting({ room: { reached, addresses } }: { room: Room }): ReactNode {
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
