import { botLevel, LEVELS, type Level, type Seat } from '@shared/match/seats';
import { createContext, use, type ReactNode } from 'react';

const LONGEST_NAME = 24;
const KINDS: Record<Level, string> = { easy: 'Easy bot', medium: 'Medium bot', hard: 'Hard bot' };

/** A bot cannot throw a real die, so a real table's seats offer none. */
export const RealSeats = createContext(false);

export const defaultName = (player: number): string => `Player ${player + 1}`;

interface SeatRowProps {
  player: number;
  seat: Seat;
  onChange: (seat: Seat) => void;
  children?: ReactNode;
}

/** A name, and whether a person or a bot sits there. */
export function SeatRow({ player, seat, onChange, children }: SeatRowProps): ReactNode {
  const level = botLevel(seat);
  const bot = LEVELS[level ? LEVELS.indexOf(level) + 1 : 0];
  const real = use(RealSeats);
  return (
    <div role="group" aria-label={`Seat ${player + 1}`} className="seat">
      <input
        aria-label="Name"
        value={seat.name}
        placeholder={defaultName(player)}
        maxLength={LONGEST_NAME}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange({ ...seat, name: target.value })}
      />
      {children}
      {!real && (
        <button className="kind" onClick={() => onChange({ name: seat.name, ...(bot && { meta: { bot } }) })}>
          {level ? KINDS[level] : 'Person'}
        </button>
      )}
    </div>
  );
}
