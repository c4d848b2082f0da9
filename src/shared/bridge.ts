import type { Refusal } from './engine/game.ts';
import type { MatchRecord, Setup } from './engine/record.ts';
import type { GameId } from './games/ids.ts';
import type { Intent, MatchView } from './match/messages.ts';
import type { Party } from './party/party.ts';
import type { Panel } from './phones/panel.ts';
import type { Room, RoomCommand, RoomEvent } from './phones/room.ts';
import type { Settings } from './settings.ts';

/** An unfinished match, as the menu offers it. */
export interface Unfinished {
  id: string;
  setup: Setup;
  /** Milliseconds since the epoch. */
  savedAt: number;
}

export interface Display {
  id: string;
  label: string;
}

/** All that the window may ask of the main process. */
export interface Requests {
  /** `demo` is the game named by `--demo`, and `open` the match that a crash of the page interrupted. */
  launch(): { settings: Settings; demo?: GameId; open?: MatchView };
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
  /** Opens a stored match to be stepped through with undo and redo. Nothing changes it. */
  watch(id: string): MatchView | Refusal;
  quit(): void;

  party(): Party;
  saveParty(party: Party): void;
  /**
   * Of one night's matches or of all, finished or not, oldest first.
   * A `Summary[]` as JSON: thousands of objects cross the bridge far more slowly than one text.
   */
  summaries(night?: string): Promise<string>;
  storedRecord(id: string): MatchRecord | Refusal;
  /** Takes a person off the roster, and their name out of every stored match. */
  erase(person: string): Promise<Party | Refusal>;

  /** Each of these asks where to save, and says in a notice how it went. Without an id, everything is exported. */
  exportMatches(id?: string): Promise<void>;
  exportText(fileName: string, text: string): Promise<void>;
  /** A picture of the window as it is. */
  exportPicture(fileName: string): Promise<void>;
  /** A record or an archive, which is asked for if none is given. A notice says how it went. */
  importFile(file?: { name: string; bytes: Uint8Array }): Promise<Party>;

  displays(): Display[];

  room(command: RoomCommand): Promise<Room | Refusal | undefined>;
  /** By phone, for those whose panel has changed. A press counts only for a control on the phone's own panel. */
  showPanels(panels: Record<string, Panel>): void;
}

export type Bridge = {
  [Name in keyof Requests]: (...args: Parameters<Requests[Name]>) => Promise<Awaited<ReturnType<Requests[Name]>>>;
} & {
  /** Plain sentences about storage, for the player. Those from before `launch` follow it. */
  onNotice(listener: (notice: string) => void): void;
  onRoom(listener: (event: RoomEvent) => void): void;
};
