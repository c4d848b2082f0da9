import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { DrinkMark, PersonMark, SmallDie } from '../../match/layout-marks.tsx';

const NAMES = t('First, Second, Third, Fourth, Fifth, Last').split(', ');

/** Degrees clockwise from the right. The first player sits nearest the reader, so that left is left. */
const angleOf = (seat: number): number => 90 + (seat * 360) / NAMES.length;

function around(degrees: number, radius: number): { x: number; y: number } {
  const angle = (degrees * Math.PI) / 180;
  return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
}

export function RoundTable(): ReactNode {
  return (
    <g transform="translate(500 340)">
      <circle r="200" className="table" />
      <circle r="88" className="felt" />
      <SmallDie x={-28} y={-14} turn={-15} />
      <SmallDie x={30} y={18} turn={25} />
      <path className="measure dark-line" d="M0 118A118 118 0 1 1 102 59m-1-24 1 24 22-11" />
      {NAMES.map((name, seat) => {
        const angle = angleOf(seat);
        const spot = around(angle, 240);
        const beside = Math.abs(spot.x) > 1;
        return (
          <g key={name}>
            <PersonMark {...spot} number={seat + 1} colour={seat === 0 ? '#ffbf3f' : '#f6e7c8'} facing={angle + 180} />
            <DrinkMark {...around(angle, 166)} colour="#dcebf0" />
            <text x={beside ? spot.x * 1.7 : 0} y={beside ? spot.y : spot.y * 1.25}>
              {name}
            </text>
          </g>
        );
      })}
      <text x="-353" y="160" className="gold">
        {t('Left of 1')}
      </text>
      <text x="353" y="160" className="gold">
        {t('Right of 1')}
      </text>
    </g>
  );
}
