import { PLAYERS, teamOf } from '#shared/games/beer-die/teams.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { TEAM_COLOURS } from './scene/teams.ts';
import { DrinkMark, PersonMark, SmallDie } from '../../match/layout-marks.tsx';

/** From the middle of the table to an end and to a side. */
const END = 310;
const SIDE = 150;
const FOREARM = 120;
const FIST = 50;
const BOUNDS = 170;

function Bounds({ end }: { end: number }): ReactNode {
  const far = end * (END + BOUNDS);
  return (
    <>
      <path
        className="in-bounds"
        d={`M${end * END} ${-SIDE}L${far} ${-SIDE - BOUNDS}V${SIDE + BOUNDS}L${end * END} ${SIDE}Z`}
      />
      <path
        className="dashed"
        d={`M${end * END} ${-SIDE}L${far} ${-SIDE - BOUNDS}M${end * END} ${SIDE}L${far} ${SIDE + BOUNDS}`}
      />
      <text x={end * (END + 128)} y={SIDE + 40}>
        {t('In')}
      </text>
      <text x={end * (END + 10)} y={SIDE + 100}>
        {t('Out')}
      </text>
    </>
  );
}

export function TableDiagram({ seated }: { seated: boolean }): ReactNode {
  return (
    <g transform="translate(500 340)">
      {seated && (
        <>
          <Bounds end={-1} />
          <Bounds end={1} />
          <path className="measure" d={`M${END} ${-SIDE}h160m-70 0a90 90 0 0 0-26-64`} />
          <text x={END + 128} y={-SIDE - 42} className="gold">
            45°
          </text>
        </>
      )}
      <rect x={-END} y={-SIDE} width={2 * END} height={2 * SIDE} rx="10" className="table" />
      <path className="centre-line" d={`M0 ${-SIDE}V${SIDE}`} />
      <text y={SIDE + 38}>{t('Centre line')}</text>
      {PLAYERS.map((player) => {
        const team = teamOf(player);
        const end = team === 0 ? -1 : 1;
        const side = player % 2 === 0 ? -1 : 1;
        const x = end * (END + 70);
        return (
          <g key={player}>
            {seated && (
              <rect x={x - 44 + end * 6} y={side * 76 - 56} width="88" height="112" rx="16" className="chair" />
            )}
            <PersonMark x={x} y={side * 76} number={player + 1} colour={TEAM_COLOURS[team]} facing={team * 180} />
            <DrinkMark x={end * (END - FOREARM)} y={side * (SIDE - FIST)} colour={TEAM_COLOURS[team]} />
          </g>
        );
      })}
      <path className="measure" d={`M${-END} ${-SIDE - 38}v24m0-12h${FOREARM}m0-12v24`} />
      <text x={-END + 84} y={-SIDE - 66} className="gold">
        {t('A forearm in')}
      </text>
      <path className="measure dark-line" d={`M${FOREARM - END + 28} ${-SIDE + 4}h24m-12 0v${FIST - 4}m-12 0h24`} />
      {t('A fist\nacross')
        .split('\n')
        .map((line, row) => (
          <text key={line} x={FOREARM - END + 112} y={-SIDE + 34 + row * 32} className="dark">
            {line}
          </text>
        ))}
      <SmallDie x={95} y={20} turn={20} />
      <text y={SIDE + 140} className="faded">
        {seated ? t('Under 7 ft? Only a wrist in.') : t('Toss it high, and past the line.')}
      </text>
    </g>
  );
}
