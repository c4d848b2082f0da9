import type { Setup } from '#shared/engine/record.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS } from '#shared/games/biscuit/types.ts';
import { range } from '#shared/lists.ts';
import { defaultName } from '#shared/match/names.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import type { SetupFormProps } from '../../match/screens.ts';
import { SeatRow } from '../../party/people/SeatRow.tsx';
import { Counter } from '../../ui/fields.tsx';

export const defaultSetup: Setup = {
  game: 'biscuit',
  players: range(4).map((player) => ({ name: defaultName(player) })),
};

export function SetupForm({ setup, onChange }: SetupFormProps): ReactNode {
  const { players } = setup;
  const resize = (size: number): void =>
    onChange({ ...setup, players: range(size).map((player) => players[player] ?? { name: defaultName(player) }) });
  return (
    <>
      <Counter
        label={t('Players')}
        help={t('Name them clockwise, as they sit: each is on the left of the one before.')}
        min={FEWEST_PLAYERS}
        max={MOST_PLAYERS}
        value={players.length}
        onChange={resize}
      />
      <div className="seats">
        {players.map((seat, player) => (
          <SeatRow
            key={player}
            player={player}
            seat={seat}
            onChange={(next) => onChange({ ...setup, players: players.with(player, next) })}
          />
        ))}
      </div>
    </>
  );
}
