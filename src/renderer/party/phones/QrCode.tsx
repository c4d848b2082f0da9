import { t } from '#shared/text/index.ts';
import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import './phones.css';

/** The white modules that a camera needs all round the code. */
const QUIET_ZONE = 4;

export function QrCode({ text }: { text: string }): ReactNode {
  const { size, path } = useMemo(() => {
    const code = encode(text, { ecc: 'M', border: QUIET_ZONE });
    const squares = code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: code.size, path: squares.join('') };
  }, [text]);
  return (
    <svg role="img" aria-label={t('QR code to join')} className="phones-qr" viewBox={`0 0 ${size} ${size}`}>
      <path d={path} />
    </svg>
  );
}
