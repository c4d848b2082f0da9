import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { MatchRecord } from '#shared/engine/record.ts';

/** A fresh data folder. Names are relative to it. */
export class Profile {
  readonly folder = mkdtempSync(join(tmpdir(), 'plunk-'));

  path(name: string): string {
    return join(this.folder, name);
  }

  read(name: string): string {
    return readFileSync(this.path(name), 'utf8');
  }

  write(name: string, text: string): void {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), text);
  }

  /** The JSON files in a folder. */
  files(folder: string): string[] {
    const names = existsSync(this.path(folder)) ? readdirSync(this.path(folder)) : [];
    return names.filter((name) => name.endsWith('.json')).map((name) => join(folder, name));
  }

  /** The saved matches on one shelf, or on both. */
  records(shelf?: 'unfinished' | 'finished'): MatchRecord[] {
    try {
      return (shelf ? [shelf] : ['unfinished', 'finished'])
        .flatMap((each) => this.files(join('matches', each)))
        .map((name) => JSON.parse(this.read(name)) as MatchRecord);
    } catch (error) {
      // A match that has just ended moves to the other shelf between being listed and being read.
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return this.records(shelf);
      throw error;
    }
  }
}
