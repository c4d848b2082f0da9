import type { Refusal } from '../engine/rules.ts';
import type { MatchHost } from '../match/host.ts';
import type { LedgerStore } from '../party/ledger.ts';
import type { Party } from '../party/party.ts';
import type { Summary } from '../party/summary.ts';
import type { Wording } from '../text/index.ts';

export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Returns the way to call it off. */
  after(ms: number, act: () => void): () => void;
}

export interface Luck {
  /** Decides every simulated throw. */
  seed: string;
  /** An id that no other laptop will make, whatever the seed. */
  newId: () => string;
}

/** Where the party is kept. A save has been made durable, or queued for another try, when it returns. */
export interface Store {
  readonly party: Party;
  readonly ledger: LedgerStore;
  saveParty(party: Party): void;
  saveMatch(match: MatchHost): void;
  /** Deletes a match in which nothing happened. */
  discardMatch(id: string): void;
  loadMatch(id: string): MatchHost | Refusal;
  summariesOf(night: string): Promise<Summary[]>;
}

/** All that the host needs from outside, so that a test can run a whole night in milliseconds. */
export interface Surroundings {
  clock: Clock;
  luck: Luck;
  store: Store;
  /** The party's language, in its usual or its dry form. */
  wording: (dry: boolean) => Wording;
  /** Tells whoever runs the party something that answers no intent. */
  notify: (notice: string) => void;
}

/** Names one sitting in a match's revision. */
export const newSitting = ({ newId }: Luck): string => newId().slice(0, 8);
