import type { Fixture, Tags } from './tags.ts';

/** What one person or bot did in a match. A seat that changed hands has a part for each. */
export interface Part {
  name: string;
  /** As recorded: look it up with `findPerson`, which knows of merges. */
  person?: string;
  bot?: true;
  /** A substitute has their seat now. */
  replaced?: true;
  /** The team, Bembel's side, or Biscuit's seat. */
  side: number;
  throws: number;

  points: number;
  /** Plunks, or sinks. */
  sinks: number;
  /** Throws that name them as the defender, and those of them that they caught. */
  chances: number;
  catches: number;
  /** The glasses poured by a record that notes its pour, as those from before the ledger do. Otherwise 0. */
  glasses: number;
}

/** All that the party needs to know of a match. It can always be made again from the record. */
export interface Summary {
  id: string;
  /** The same for this match on every laptop. */
  key: string;
  /** Set unless it counts. An empty match is one that has been undone to its start. */
  status?: Tags['status'] | 'empty';
  /** How many other versions of it went another way. */
  disputed?: number;
  game: string;
  night?: string;
  /** Milliseconds since the epoch, or 0 where the record does not say. */
  startedAt: number;
  fixture?: Fixture;
  /** No die of it was simulated, or it began at a real table. */
  real: boolean;
  over: boolean;
  /** Sides. Empty while it lasts, and if nobody won. */
  winners: number[];
  /** By side. */
  scores: number[];
  parts: Part[];
  /** How often each face from 1 to 6 was rolled. */
  faces: number[];
}

export const counts = ({ status }: Summary): boolean => status === undefined;
