import { isPlainObject, mapValues } from 'es-toolkit';
import type { Setup } from '../engine/record.ts';
import type { Seat } from '../match/seats.ts';

/** A setup, or a whole record. */
export type Seated = Setup & { actions?: unknown[] };

/** The lists in a record's `meta` that hold actions: those of undo and redo, and its other versions. */
const HOLD_ACTIONS = ['undone', 'corrections', 'undoneCorrections', 'rivals'];

/** Changes each action that names somebody, in a list of actions, of corrections or of whole versions. */
function mapNamed(list: unknown[], change: (seat: Seat) => Seat): unknown[] {
  return list.map((item) => {
    if (!isPlainObject(item)) return item;
    if (typeof item.name === 'string') return change(item as Seat);
    if (Array.isArray(item.players)) return mapSeats(item as Seated, change);
    return Array.isArray(item.actions) ? { ...item, actions: mapNamed(item.actions, change) } : item;
  });
}

/** Changes each place where a record names somebody: its seats, arrivals and spectators, wherever they are kept. */
export function mapSeats<Subject extends Seated>(subject: Subject, change: (seat: Seat) => Seat): Subject {
  const { players, actions, meta } = subject;
  const inMeta = (value: unknown, key: string): unknown =>
    HOLD_ACTIONS.includes(key) && Array.isArray(value) ? mapNamed(value, change) : value;
  return {
    ...subject,
    players: mapNamed(players, change),
    ...(actions && { actions: mapNamed(actions, change) }),
    ...(meta && { meta: mapValues(meta, inMeta) }),
  };
}

export function namedIn(subject: Seated): Seat[] {
  const seats: Seat[] = [];
  mapSeats(subject, (seat) => {
    seats.push(seat);
    return seat;
  });
  return seats;
}
