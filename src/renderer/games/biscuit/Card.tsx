import type { ReactNode } from 'react';
import { usePresses } from '../../input/presses.ts';
import { Key } from '../../ui/Key.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import './card.css';

interface CardProps {
  title: string;
  back: { label: string; act: () => void };
  children: ReactNode;
}

/** Mounted before the sheet, so that it hears only what the sheet has no use for. */
function Mute(): ReactNode {
  usePresses(() => true);
  return null;
}

/** A dialog over the table, which takes every press. */
export function Card({ title, back, children }: CardProps): ReactNode {
  return (
    <div className="veil">
      <Mute />
      <Sheet label={title} className="page compact biscuit-card" onBack={back.act}>
        <h1>{title}</h1>
        <div className="page-body">{children}</div>
        <footer>
          <button onClick={back.act}>
            <Key command="back" /> {back.label}
          </button>
        </footer>
      </Sheet>
    </div>
  );
}
