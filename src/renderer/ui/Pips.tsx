import { t } from '#shared/text/index.ts';
import type { Face } from '#shared/engine/rules.ts';
import { PIPS } from '#shared/engine/pips.ts';
import type { ReactNode } from 'react';

export function Pips({ face }: { face: Face }): ReactNode {
  return (
    <svg className="pips" viewBox="0 0 40 40" role="img" aria-label={t('Die showing {face}', { face })}>
      <rect width="40" height="40" rx="8" />
      {PIPS[face].map(([across, down], pip) => (
        <circle key={pip} cx={20 + across * 10} cy={20 - down * 10} r="3.9" />
      ))}
    </svg>
  );
}
