import { membersOf, TEAMS } from '#shared/games/beer-die/teams.ts';
import { nth } from '#shared/lists.ts';
import { atRealTable, botLevel, type Seat } from '#shared/match/seats.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { tinted } from '../../match/tint.ts';
import { SeatRow } from '../../party/people/SeatRow.tsx';
import type { SetupFormProps } from '../../match/screens.ts';
import { TEAM_COLOURS } from './scene/teams.ts';
import './teams.css';

/** The four seats of a set-up, team by team. */
export function Teams({ setup, onChange }: SetupFormProps): ReactNode {
  const { players } = setup;
  const change = (player: number, seat: Seat): void => onChange({ ...setup, players: players.with(player, seat) });
  return (
    <div className="teams">
      {TEAMS.map((team) => (
        <div key={team} style={tinted(TEAM_COLOURS[team])}>
          {membersOf(team).map((player) => {
            const seat = nth(players, player);
            const aid = seat.meta?.aid === true;
            return (
              <SeatRow key={player} player={player} seat={seat} onChange={(next) => change(player, next)}>
                {!botLevel(seat) && !atRealTable(setup) && (
                  <button
                    aria-pressed={aid}
                    onClick={() => change(player, { ...seat, meta: { ...seat.meta, aid: !aid } })}
                  >
                    {t('Catching aid')}
                  </button>
                )}
              </SeatRow>
            );
          })}
        </div>
      ))}
    </div>
  );
}
