import { scaleLinear } from 'd3-scale';
import { curveMonotoneX, curveStepAfter, line } from 'd3-shape';
import { maxBy, minBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { whole } from './format.ts';
import './line-chart.css';

type Point = [x: number, y: number];

export interface Series {
  key: string;
  /** Stands at the end of the line, so that nothing depends on its colour. */
  label?: ReactNode;
  colour: string;
  points: Point[];
}

interface ChartProps {
  label: string;
  /** What the x axis counts. */
  across: string;
  series: Series[];
  /** In pixels at 1080p, like all the measures here. */
  width: number;
  height: number;
  /** Holds each value until the next, as a score does. */
  stepped?: boolean;
}

const MARGIN = { top: 24, bottom: 84, left: 90 };
const LABEL = { width: 400, height: 44, gap: 34 };
const DASHES = [undefined, '18 12', '2 12'];
/** More than this in a line cannot be told apart from the sofa. */
const MOST_POINTS = 80;

function thinned(points: Point[]): Point[] {
  const every = Math.ceil(points.length / MOST_POINTS);
  return points.filter((_, index) => index % every === 0 || index === points.length - 1);
}

/** Moves labels, given from the top down, apart until none overlaps another or passes the floor. */
function spread(wanted: number[], floor: number): number[] {
  let last = -Infinity;
  return wanted.map((y, index) => {
    last = Math.min(Math.max(y, last + LABEL.height), floor - (wanted.length - 1 - index) * LABEL.height);
    return last;
  });
}

export function LineChart({ label, across, series, width, height, stepped }: ChartProps): ReactNode {
  const all = series.flatMap(({ points }) => points);
  function extent(axis: 0 | 1): Point {
    const least = minBy(all, (point) => point[axis])?.[axis] ?? 0;
    return [least, Math.max(maxBy(all, (point) => point[axis])?.[axis] ?? 0, least + 1)];
  }
  const right = width - (series.some((each) => Boolean(each.label)) ? LABEL.width + LABEL.gap : 50);
  const floor = height - MARGIN.bottom;
  const x = scaleLinear(extent(0), [MARGIN.left, right]);
  const y = scaleLinear(extent(1), [floor, MARGIN.top]).nice(8);
  const path = line<Point>(
    (point) => x(point[0]),
    (point) => y(point[1]),
  ).curve(stepped ? curveStepAfter : curveMonotoneX);

  const drawn = series
    .flatMap((each) => each.points.slice(-1).map(([endX, endY]) => ({ ...each, endX: x(endX), endY: y(endY) })))
    .toSorted((a, b) => a.endY - b.endY);
  const labelYs = spread(
    drawn.map(({ endY }) => endY),
    floor,
  );

  return (
    <svg className="board-chart" role="img" aria-label={label} viewBox={`0 0 ${width} ${height}`}>
      {y
        .ticks(5)
        .filter(Number.isInteger)
        .map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <line x1={MARGIN.left} x2={right} />
            <text x={MARGIN.left - 14} dy="0.35em" textAnchor="end">
              {whole(tick)}
            </text>
          </g>
        ))}
      {x
        .ticks(5)
        .filter(Number.isInteger)
        .map((tick) => (
          <text key={tick} x={x(tick)} y={floor + 40} textAnchor="middle">
            {whole(tick)}
          </text>
        ))}
      <text x={(MARGIN.left + right) / 2} y={height - 8} textAnchor="middle">
        {across}
      </text>
      {drawn.map(({ key, label: name, colour, points, endX, endY }, index) => {
        const labelY = labelYs[index] ?? endY;
        return (
          <g key={key} color={colour}>
            <path d={path(stepped ? points : thinned(points)) ?? ''} strokeDasharray={DASHES[index % DASHES.length]} />
            <circle cx={endX} cy={endY} r="10" />
            {name && (
              <>
                <path className="board-leader" d={`M${endX} ${endY}H${right}L${right + LABEL.gap - 6} ${labelY}`} />
                <foreignObject
                  x={right + LABEL.gap}
                  y={labelY - LABEL.height / 2}
                  width={LABEL.width}
                  height={LABEL.height}
                >
                  <div>{name}</div>
                </foreignObject>
              </>
            )}
          </g>
        );
      })}
    </svg>
  );
}
