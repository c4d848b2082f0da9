import type { MatchRecord, Setup } from '../engine/record.ts';
import type { Refusal } from '../engine/rules.ts';
import type { Settings } from '../party/settings.ts';
import type { Summary } from '../party/summary.ts';
import type { ScreenIntent } from './intents.ts';
import type { Room, RoomCommand } from './phones/room.ts';
import type { ScreenView } from './screen-view.ts';

/** An unfinished match, as the menu offers it. */
export interface Unfinished {
  id: string;
  setup: Setup;
  /** Milliseconds since the epoch. */
  savedAt: number;
}

/** An automatic backup of the data folder. */
export interface Backup {
  name: string;
  /** Milliseconds since the epoch. */
  madeAt: number;
  reason: 'daily' | 'import' | 'restore';
  bytes: number;
}

export interface Display {
  id: string;
  label: string;
}

/** By match, its summary or null if it is gone, for those that have changed since an earlier `version`. */
export interface SummaryChanges {
  version: number;
  changed: [id: string, summary: Summary | null][];
}

/** All that the main process keeps the window up with. It sends the parts that have changed. */
export interface WindowView extends ScreenView {
  settings: Settings;
  displays: Display[];
  room?: Room;
  /** The game named by `--demo`. */
  demo?: string;
}

/** All that the window may ask of the main process. */
export interface Requests {
  /** The whole view, for a page that has just loaded. */
  launch(): WindowView;
  send(intent: ScreenIntent): Refusal | undefined;
  /** Of the match on screen. */
  record(): MatchRecord | undefined;
  changeSettings(change: Partial<Settings>): void;
  room(command: RoomCommand): Promise<Refusal | undefined>;
  quit(): void;
  /** Most recent first. */
  unfinished(): Unfinished[];
  /** Of one night's matches, finished or not, oldest first. */
  summaries(night: string): Promise<Summary[]>;
  /** `SummaryChanges` as JSON: thousands of objects cross the bridge far more slowly than one text. */
  summariesSince(version: number): Promise<string>;
  storedRecord(id: string): MatchRecord | Refusal;
  /** Takes a person off the roster, and their name out of every stored match. */
  erase(person: string): Promise<Refusal | undefined>;
  /** Each of these asks where to save, and says in a notice how it went. Without an id, everything is exported. */
  exportMatches(id?: string): Promise<void>;
  exportText(fileName: string, text: string): Promise<void>;
  /** A picture of the window as it is. */
  exportPicture(fileName: string): Promise<void>;
  /** Newest first. */
  backups(): Backup[];
  /** Asks where to save all that is stored, people's drinks included. */
  saveBackup(): Promise<void>;
  /** Restores a backup and starts Plunk again. Without a name, a file is asked for. */
  restore(name?: string): Promise<void>;
  /** A record or an archive, which is asked for if none is given. A notice says how it went. */
  importFile(file?: { name: string; bytes: Uint8Array }): Promise<void>;
}

export const CHANNELS = { request: 'plunk:request', view: 'plunk:view', notice: 'plunk:notice' };

export interface Bridge {
  ask<Name extends keyof Requests>(
    this: void,
    name: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<Awaited<ReturnType<Requests[Name]>>>;
  onView(listener: (change: Partial<WindowView>) => void): void;
  /** Plain sentences for the player. Those from before `launch` follow it. */
  onNotice(listener: (notice: string) => void): void;
}
