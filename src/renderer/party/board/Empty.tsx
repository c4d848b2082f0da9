import type { ReactNode } from 'react';
import { Pips } from '../../ui/Pips.tsx';
import './empty.css';

export function Empty({ title, children }: { title: string; children: string }): ReactNode {
  return (
    <div className="board-empty">
      <span aria-hidden>
        <Pips face={1} />
        <Pips face={5} />
      </span>
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}
