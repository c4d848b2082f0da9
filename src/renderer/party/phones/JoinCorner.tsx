import type { Room } from '#shared/host/phones/room.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { useHost } from '../../ui/host.ts';
import { QrCode } from './QrCode.tsx';

/** Both ways in: by camera, and by typing. */
export function WayIn({ room: { url, host, code } }: { room: Room }): ReactNode {
  return (
    <div className="phones-way-in">
      <QrCode text={url} />
      <p>{t('Scan, or open')}</p>
      <strong>{host}</strong>
      <strong className="phones-code">{t('Code {code}', { code })}</strong>
    </div>
  );
}

/** Lets a latecomer join from the menu. */
export function JoinCorner(): ReactNode {
  const room = useHost((host) => host.room);
  if (!room || room.locked) return null;
  return (
    <aside aria-label={t('Join with your phone')} className="phones-corner">
      <WayIn room={room} />
    </aside>
  );
}
