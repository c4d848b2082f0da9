import { COLOURS, HOUSE, type Colour } from '#shared/games/bembel/types.ts';
import { range } from '#shared/lists.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { LIVERY } from './scene/livery.ts';
import { DrinkMark, SmallDie } from '../../match/layout-marks.tsx';

const CELL = 55;
type Cell = [column: number, row: number];

/** The first colour's ten squares, counted from the board's middle. The others are the same, turned. */
const SQUARES: Cell[] = [
  [-5, -1],
  [-4, -1],
  [-3, -1],
  [-2, -1],
  [-1, -1],
  [-1, -2],
  [-1, -3],
  [-1, -4],
  [-1, -5],
  [0, -5],
];
const DEPOT: Cell[] = [
  [-4.5, -4.5],
  [-3.5, -4.5],
  [-4.5, -3.5],
  [-3.5, -3.5],
];

function Quarter({ colour, turn }: { colour: Colour; turn: number }): ReactNode {
  const { colour: paint, emblem } = LIVERY[colour];
  return (
    <g transform={`rotate(${turn})`}>
      {SQUARES.map(([column, row], step) => (
        <circle
          key={step}
          cx={column * CELL}
          cy={row * CELL}
          r="22"
          fill={step === 0 ? paint : '#fffaf0'}
          className="outlined"
        />
      ))}
      <path className="measure dark-line" d={`M${-5 * CELL - 12} ${-CELL}h23m-9-9 9 9-9 9`} />
      {range(HOUSE).map((depth) => (
        <rect
          key={depth}
          x={(depth - HOUSE) * CELL - 19}
          y="-19"
          width="38"
          height="38"
          rx="8"
          fill={paint}
          className="outlined"
        />
      ))}
      <rect
        x={-5.2 * CELL}
        y={-5.2 * CELL}
        width={2.4 * CELL}
        height={2.4 * CELL}
        rx="28"
        fill={paint}
        opacity="0.45"
      />
      {DEPOT.map(([column, row], can) => (
        <g key={can} transform={`translate(${column * CELL} ${row * CELL}) rotate(${-turn})`}>
          <circle r="24" fill={paint} className="outlined" />
          <path d={emblem} transform="scale(1.2) translate(-12 -12)" className="dark" />
        </g>
      ))}
    </g>
  );
}

export function LudoBoard(): ReactNode {
  return (
    <g transform="translate(500 340)">
      <rect x="-315" y="-315" width="630" height="630" rx="18" className="board" />
      {COLOURS.map((colour, corner) => {
        const x = corner === 0 || corner === 3 ? -405 : 405;
        const y = corner < 2 ? -250 : 190;
        return (
          <g key={colour}>
            <Quarter colour={colour} turn={corner * 90} />
            <text x={x} y={y} style={{ fill: LIVERY[colour].colour }}>
              {LIVERY[colour].name}
            </text>
            <DrinkMark x={x} y={y + 56} colour="#dcebf0" />
          </g>
        );
      })}
      <text x="-220" y="-128" className="dark">
        {t('Depot')}
      </text>
      <text x="-405" y="-144" className="faded">
        {t('Glass')}
      </text>
      <text x="-420" y={-CELL} className="gold">
        {t('Start here')}
      </text>
      <text x="-420" className="gold">
        {t('House')}
      </text>
      <path className="measure" d={`M-342 ${-CELL}h20M-366 0h44`} />
      <SmallDie x={405} y={0} turn={15} />
    </g>
  );
}
