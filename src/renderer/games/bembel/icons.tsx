import { inHouse } from '#shared/games/bembel/board.ts';
import { FULL_CAN, type Can, type Colour } from '#shared/games/bembel/types.ts';
import { t } from '#shared/text/index.ts';
import type { CSSProperties, ReactNode } from 'react';
import { tinted } from '../../match/tint.ts';
import { useWords } from '../../ui/host.ts';
import './icons.css';
import { LIVERY } from './scene/livery.ts';
import { worth } from './words.ts';

export const tint = (colour: Colour): CSSProperties => tinted(LIVERY[colour].colour);

export function Emblem({ colour }: { colour: Colour }): ReactNode {
  return (
    <svg className="emblem" viewBox="0 0 24 24" aria-hidden>
      <path d={LIVERY[colour].emblem} />
    </svg>
  );
}

function CanIcon({ at, ml }: Can): ReactNode {
  const words = useWords();
  const height = (22 * ml) / FULL_CAN;
  const held = inHouse(at) ? t('{worth}, in the house', { worth: worth(ml, words) }) : worth(ml, words);
  const label = at === 'gone' ? t('Gone') : held;
  return (
    <svg className="can" viewBox="0 0 18 32" role="img" aria-label={label}>
      <rect className="cider" x="2" y={30 - height} width="14" height={height} />
      <rect x="2" y="8" width="14" height="22" rx="2" />
      {inHouse(at) && <path d="M1 7 9 1.5 17 7Z" className="roof" />}
      {at === 'gone' && <path d="M3 10 15 28M15 10 3 28" />}
    </svg>
  );
}

export function Cans({ cans }: { cans: Can[] }): ReactNode {
  return (
    <span className="cans">
      {cans.map((can, index) => (
        <CanIcon key={index} {...can} />
      ))}
    </span>
  );
}
