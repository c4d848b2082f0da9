import type { Beat } from '../match/beats.ts';
import type { Seat } from '../match/seats.ts';
import type { Wording } from '../text/index.ts';
import type { Evening } from './evening.ts';
import type { Ledger } from './ledger.ts';
import type { Surroundings } from './surroundings.ts';

/** How a phone's connection stands. */
export interface Link {
  /** False while it sleeps or has lost the network. It keeps its place. */
  connected: boolean;
  /** How long its presses lately take to arrive, at worst. */
  delayMs: number;
}

/** Undefined for a seat whose person has no phone. */
export type LinkOf = (seat: Seat | undefined) => Link | undefined;

/** What the tables and the clients share. */
export interface Venue extends Surroundings {
  evening: Evening;
  ledger: Ledger;
  linkOf: LinkOf;
  /** How long a beat lasts at the chosen speed. */
  msOf: (beat: Beat) => number;
}

/** The party's language, in neutral words on a dry night. */
export const wordsAt = ({ wording, evening }: Venue): Wording => wording(evening.tonight.dry);
