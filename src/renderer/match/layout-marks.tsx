import type { ReactNode } from 'react';

interface Spot {
  x: number;
  y: number;
}

/** Someone seen from above. `facing` is in degrees clockwise from the right. */
export function PersonMark({
  x,
  y,
  number,
  colour,
  facing,
}: Spot & { number: number; colour: string; facing: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`} fill={colour}>
      <path transform={`rotate(${facing})`} className="arms" stroke={colour} d="M24-40H6Q-16-40-16 0T6 40H24" />
      <circle r="29" className="outlined" />
      <text className="dark">{number}</text>
    </g>
  );
}

export function DrinkMark({ x, y, colour }: Spot & { colour: string }): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r="23" fill={colour} className="outlined" />
      <circle r="14" className="drink" />
    </g>
  );
}

/** A die showing 3. */
export function SmallDie({ x, y, turn }: Spot & { turn: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn})`}>
      <rect x="-20" y="-20" width="40" height="40" rx="8" fill="#fffaf0" className="outlined" />
      {[-10, 0, 10].map((along) => (
        <circle key={along} cx={along} cy={-along} r="4" className="dark" />
      ))}
    </g>
  );
}
