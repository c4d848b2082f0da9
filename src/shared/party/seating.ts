import { isPlainObject, mapValues } from 'es-toolkit';
import type { Setup } from '../engine/record.ts';
import { isArrival, type Seat } from '../match/seats.ts';

/** A setup, or a whole record. */
export type Seated = Setup & { actions?: unknown[] };

/** The lists in a record's `meta` that undo and redo take actions from. */
const HOLD_ACTIONS = ['undone', 'corrections', 'undoneCorrections'];

/** Changes each arrival in a list of actions, or of corrections, which hold the actions that they replaced. */
function mapArrivals(list: unknown[], change: (seat: Seat) => Seat): unknown[] {
  return list.map((item) => {
    if (isArrival(item)) return change(item);
    const isCorrection = isPlainObject(item) && Array.isArray(item.actions);
    return isCorrection ? { ...item, actions: mapArrivals(item.actions, change) } : item;
  });
}

/** Changes each place where a record names somebody: its seats, and arrivals, also undone and corrected ones. */
export function mapSeats<Subject extends Seated>(subject: Subject, change: (seat: Seat) => Seat): Subject {
  const { players, actions, meta } = subject;
  const inMeta = (value: unknown, key: string): unknown =>
    HOLD_ACTIONS.includes(key) && Array.isArray(value) ? mapArrivals(value, change) : value;
  return {
    ...subject,
    players: players.map((seat) => change(seat)),
    ...(actions && { actions: mapArrivals(actions, change) }),
    ...(meta && { meta: mapValues(meta, inMeta) }),
  };
}

export function seatsOf(subject: Seated): Seat[] {
  const seats: Seat[] = [];
  mapSeats(subject, (seat) => {
    seats.push(seat);
    return seat;
  });
  return seats;
}
