import { defaultName, LONGEST_NAME } from '#shared/match/names.ts';
import { botLevel, LEVELS, type Level, type Seat } from '#shared/match/seats.ts';
import { withMeta } from '#shared/party/roster.ts';
import { t } from '#shared/text/index.ts';
import { createContext, use, type ReactNode } from 'react';
import './seat-row.css';
import { SeatPicker } from './SeatPicker.tsx';

const KINDS: Record<Level, string> = { easy: t('Easy bot'), medium: t('Medium bot'), hard: t('Hard bot') };

/** A bot cannot throw a real die, so a real table's seats offer none. */
export const RealSeats = createContext(false);

interface SeatRowProps {
  player: number;
  seat: Seat;
  onChange: (seat: Seat) => void;
  children?: ReactNode;
}

/** A name, typed or picked from those who are here, and whether a person or a bot sits there. */
export function SeatRow({ player, seat, onChange, children }: SeatRowProps): ReactNode {
  const level = botLevel(seat);
  const bot = LEVELS[level ? LEVELS.indexOf(level) + 1 : 0];
  const real = use(RealSeats);
  return (
    <div role="group" aria-label={t('Seat {number}', { number: player + 1 })} className="seat">
      <SeatPicker seat={seat} onChange={onChange} />
      <input
        aria-label={t('Name')}
        value={seat.name}
        placeholder={defaultName(player)}
        maxLength={LONGEST_NAME}
        spellCheck={false}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange(withMeta({ ...seat, name: target.value }, { person: undefined }))}
      />
      {children}
      {!real && (
        <button className="kind" onClick={() => onChange(withMeta(seat, { bot, person: undefined }))}>
          {level ? KINDS[level] : t('Person')}
        </button>
      )}
    </div>
  );
}
