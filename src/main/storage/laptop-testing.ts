import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { digest } from '#shared/engine/digest.ts';
import { accepted } from '#shared/games/testing.ts';
import { PartyHost } from '#shared/host/party-host.ts';
import { ManualClock, TestScreen } from '#shared/host/testing.ts';
import type { Amendment } from '#shared/party/amendments.ts';
import { singles } from '#shared/party/entrants.ts';
import type { Party } from '#shared/party/party.ts';
import { standingsCsv } from '#shared/party/standings-csv.ts';
import { standings } from '#shared/party/standings.ts';
import { counts, type Summary } from '#shared/party/summary.ts';
import { ENGLISH } from '#shared/text/index.ts';
import { onTestFinished } from 'vitest';
import { storeOf } from '../host.ts';
import { diskStorage, type Storage } from './index.ts';
import { Season } from './season.ts';

/** For tests: a real host on a real data folder, with a clock of its own. */
export class Laptop {
  readonly clock = new ManualClock();
  readonly folder = mkdtempSync(join(tmpdir(), 'plunk-'));
  storage!: Storage;
  season!: Season;
  tv!: TestScreen;
  readonly #name: string;
  #ids = 0;

  private constructor(name: string) {
    this.#name = name;
    onTestFinished(() => {
      this.storage.index.flush();
      rmSync(this.folder, { recursive: true });
    });
  }

  /** Its clock is `aheadMs` ahead of the others'. */
  static async open(name: string, aheadMs = 0): Promise<Laptop> {
    const laptop = new Laptop(name);
    laptop.clock.pass(aheadMs);
    await laptop.restart();
    return laptop;
  }

  get party(): Party {
    return this.tv.client.view.party;
  }

  /** All that is on its disk. */
  get files(): string {
    const entries = readdirSync(this.folder, { recursive: true, withFileTypes: true });
    return entries
      .map((entry) => (entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), 'utf8') : ''))
      .join('');
  }

  async restart(): Promise<void> {
    this.clock.timers.clear();
    this.storage = diskStorage(this.folder, (notice) => {
      throw new Error(notice);
    });
    const host = await PartyHost.open({
      clock: this.clock,
      store: storeOf(this.storage),
      luck: { seed: this.#name, newId: () => digest([this.#name, ++this.#ids]) },
      wording: () => ENGLISH,
      notify: () => undefined,
    });
    this.storage.matches.onRewrite((id) => host.reopen(id));
    this.season = new Season(this.storage, () => host.reload());
    this.tv = new TestScreen(host);
  }

  idOf(name: string): string {
    return accepted(this.party.people.find((person) => person.name === name)).id;
  }

  /** Seated Beer Die to 2 at a real table, by the keypad's keys. The first pair wins with 212. */
  play(names: string[], keys = '212'): string {
    this.clock.pass(60_000);
    const id = this.tv.start('beer-die-seated', names, { real: true, options: { target: 2 } });
    this.tv.type(keys);
    return id;
  }

  amend(match: string, amendment: Amendment): void {
    this.tv.send({ type: 'amend', match, amendment });
  }

  async export(): Promise<string> {
    return accepted(await this.season.export());
  }

  /** Returns the last notice. */
  async import(...files: string[]): Promise<string> {
    let notice = '';
    for (const file of files) notice = await this.season.import('f.json', Buffer.from(file));
    return notice;
  }

  /** Each exports before either imports. */
  async swap(other: Laptop): Promise<void> {
    const [ours, theirs] = [await this.export(), await other.export()];
    await this.import(theirs);
    await other.import(ours);
  }

  summaries(): Promise<Summary[]> {
    return this.storage.index.summaries();
  }

  /** The all-time board. */
  async board(): Promise<string> {
    return standingsCsv(standings((await this.summaries()).filter(counts), singles(this.party)));
  }

  /** "Ann 2-1" for each person on the board, by name. */
  async records(): Promise<string[]> {
    const rows = standings((await this.summaries()).filter(counts), singles(this.party));
    return rows.map(({ people, wins, losses }) => `${people[0]?.name} ${wins}-${losses}`).toSorted();
  }
}
