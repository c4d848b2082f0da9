import type { Refusal } from './engine/game';
import type { MatchRecord, Setup } from './engine/record';
import type { GameId } from './games/ids';
import type { Intent, MatchView } from './match/messages';
import type { Settings } from './settings';

/** An unfinished match, as the menu offers it. */
export interface Unfinished {
  id: string;
  setup: Setup;
  /** Milliseconds since the epoch. */
  savedAt: number;
}

/** All that the window may ask of the main process. */
export interface Requests {
  /** `demo` is the game named by `--demo`. */
  launch(): { settings: Settings; demo?: GameId };
  saveSettings(settings: Settings): void;
  /** Most recent first. */
  unfinished(): Unfinished[];
  start(setup: Setup): MatchView | Refusal;
  resume(id: string): MatchView | Refusal;
  /** Answers once the change has been saved. */
  send(intent: Intent): MatchView | Refusal;
  /** The open match's record. */
  record(): MatchRecord | undefined;
  /** Leaves the open match as it is saved. */
  leave(): void;
  quit(): void;
}

export type Bridge = {
  [Name in keyof Requests]: (...args: Parameters<Requests[Name]>) => Promise<ReturnType<Requests[Name]>>;
} & {
  /** Plain sentences about storage, for the player. Those from before `launch` follow it. */
  onNotice(listener: (notice: string) => void): void;
};
