import { isPlainObject } from 'es-toolkit';
import type { Setup } from '../engine/record';
import type { Seat } from '../match/seats';

/** A setup, or a whole record. */
export type Seated = Setup & { actions?: unknown[] };

const isArrival = (action: unknown): action is Seat =>
  isPlainObject(action) && (action.type === 'substitute' || action.type === 'join') && typeof action.name === 'string';

/** Changes each place where a record names somebody: its seats, substitutes and newcomers, also undone ones. */
export function mapSeats<Subject extends Seated>(subject: Subject, change: (seat: Seat) => Seat): Subject {
  const inAction = (action: unknown): unknown => (isArrival(action) ? change(action) : action);
  const undone = subject.meta?.undone;
  return {
    ...subject,
    players: subject.players.map((seat) => change(seat)),
    ...(subject.actions && { actions: subject.actions.map(inAction) }),
    ...(Array.isArray(undone) && { meta: { ...subject.meta, undone: undone.map(inAction) } }),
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
