/** @jsxImportSource preact */
import type { Face } from '@shared/engine/game';
import type { VNode } from 'preact';

/** Of a three-by-three grid. */
const CELLS: Record<Face, number[]> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

export function Pips({ face }: { face: Face }): VNode {
  return (
    <svg class="pips" viewBox="0 0 40 40" aria-hidden="true">
      <rect width="40" height="40" rx="8" />
      {CELLS[face].map((cell) => (
        <circle key={cell} cx={10 + (cell % 3) * 10} cy={10 + Math.floor(cell / 3) * 10} r="3.9" />
      ))}
    </svg>
  );
}
