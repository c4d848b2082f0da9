import { minBy } from 'es-toolkit';
import { digest } from '../engine/digest.ts';
import type { MatchRecord } from '../engine/record.ts';
import { refuse, type AnyAction, type Refusal } from '../engine/rules.ts';
import { gameOf } from '../games/index.ts';
import { accepted } from '../games/testing.ts';
import { MatchHost } from '../match/host.ts';
import type { MatchView } from '../match/messages.ts';
import type { Play } from '../match/plays.ts';
import type { Seat } from '../match/seats.ts';
import { LedgerStore } from '../party/ledger.ts';
import { partySchema, type Party } from '../party/party.ts';
import { summarise } from '../party/summarise.ts';
import type { Summary } from '../party/summary.ts';
import { ENGLISH, type Wording } from '../text/index.ts';
import type { ScreenIntent } from './intents.ts';
import { PartyHost, type PhoneClient, type ScreenClient } from './party-host.ts';
import type { Control, Panel, PhonePress } from './phones/panel.ts';
import type { Presentation, ScreenView } from './screen-view.ts';
import type { Clock, Store } from './surroundings.ts';

/** Moves only when a test moves it. */
export class ManualClock implements Clock {
  readonly timers = new Set<{ at: number; act: () => void }>();
  #now = Date.UTC(2030, 0, 1, 20);

  now(): number {
    return this.#now;
  }

  after(ms: number, act: () => void): () => void {
    const timer = { at: this.#now + Math.max(ms, 0), act };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Goes on to the next timer, if one is due by then. */
  next(by = Infinity): boolean {
    const timer = minBy([...this.timers], ({ at }) => at);
    if (!timer || timer.at > by) return false;
    this.timers.delete(timer);
    this.#now = timer.at;
    timer.act();
    return true;
  }

  pass(ms: number): void {
    const end = this.#now + ms;
    while (this.next(end));
    this.#now = end;
  }

  until(isDone: () => unknown): void {
    for (let timers = 0; !isDone(); timers++) if (timers > 100_000 || !this.next()) throw new Error('It never came');
  }
}

/** Keeps only JSON, as the disk does. */
class MemoryStore implements Store {
  readonly files = new Map<string, string>();
  readonly ledger = new LedgerStore();
  partyFile = '{}';

  get party(): Party {
    return partySchema.parse(JSON.parse(this.partyFile));
  }

  /** Oldest first. */
  get records(): MatchRecord[] {
    return [...this.files.values()].map((file) => JSON.parse(file) as MatchRecord);
  }

  get summaries(): Summary[] {
    return this.records.map((record) => accepted(summarise(record)));
  }

  record(id: string | undefined): MatchRecord | undefined {
    const file = this.files.get(id ?? '');
    return file === undefined ? undefined : (JSON.parse(file) as MatchRecord);
  }

  saveParty(party: Party): void {
    this.partyFile = JSON.stringify(party);
  }

  saveMatch({ record }: MatchHost): void {
    this.files.set(String(record.meta?.id), JSON.stringify(record));
  }

  discardMatch(id: string): void {
    this.files.delete(id);
  }

  loadMatch(id: string): MatchHost | Refusal {
    const record = this.record(id);
    return record ? MatchHost.resume(gameOf(record), record) : refuse('No such match.');
  }

  summariesOf(night: string): Promise<Summary[]> {
    return Promise.resolve(this.summaries.filter((summary) => summary.night === night));
  }
}

function labelled<Item extends { label: string }>(items: Item[], label: string): Item {
  const item = items.find((each) => each.label === label);
  if (!item) throw new Error(`No "${label}" among: ${items.map((each) => each.label).join(', ')}`);
  return item;
}

/** Knows only what the host has told it. */
export class TestScreen {
  readonly client: ScreenClient;
  view = {} as ScreenView;

  constructor(host: PartyHost) {
    this.client = host.connectScreen((change) => (this.view = { ...this.view, ...change }));
  }

  get match(): MatchView {
    return accepted(this.view.match);
  }

  get presentation(): Presentation {
    return accepted(this.view.presentation);
  }

  get labels(): string[] {
    return this.view.presentation?.prompt?.choices.map(({ label }) => label) ?? [];
  }

  /** Who sits in the match that is showing. */
  get names(): string[] {
    return this.match.setup.players.map(({ name }) => name);
  }

  get roster(): string[] {
    return this.view.party.people.map(({ name }) => name);
  }

  idOf(name: string): string {
    return accepted(this.view.party.people.find((person) => person.name === name)).id;
  }

  /** Throws if one is refused. */
  send(...intents: ScreenIntent[]): void {
    for (const intent of intents) accepted(this.client.send(intent) ?? true);
  }

  /** Returns the match's id. */
  start(game: string, players: (string | Seat)[], { options, table, ...meta }: Terms = {}): string {
    const seats = players.map((seat) => (typeof seat === 'string' ? { name: seat } : seat));
    const before = new Set(this.view.tables.map(({ match }) => match));
    this.send({ type: 'start', setup: { game, players: seats, options, meta }, table });
    return this.view.tables.find(({ match }) => !before.has(match))?.match ?? this.match.id;
  }

  /** Takes one choice after another, of the prompt or else of the asides. */
  press(...labels: string[]): void {
    for (const label of labels) this.send(this.choosing(label));
  }

  choosing(label: string, answer?: { text: string }): ScreenIntent {
    const { prompt, asides } = this.presentation;
    const open = prompt && (this.labels.includes(label) || asides.choices.length === 0) ? prompt : asides;
    return { type: 'choose', prompt: open.id, choice: labelled(open.choices, label).id, answer };
  }

  /** At a real table's keypad. `z` is undo. */
  type(keys: string): void {
    for (const key of keys) this.send(key === 'z' ? { type: 'undo' } : { type: 'press-key', key: Number(key) - 1 });
  }

  enter(action: Play): void {
    this.send({ type: 'enter', action });
  }

  correct(index: number, action?: Play, dropMisfits = false): Refusal | undefined {
    const correction = { index, action };
    return this.client.send({ type: 'correct', step: this.match.step, correction, dropMisfits });
  }

  cover(covered: boolean): void {
    this.send({ type: 'set-screen', covered, speed: 'normal', reducedMotion: false });
  }
}

interface Terms {
  options?: Record<string, unknown>;
  table?: number;
  real?: boolean;
  practice?: boolean;
  demo?: boolean;
}

/** Knows only what the host has told it. */
export class TestPhone {
  readonly client: PhoneClient;
  panel = {} as Panel;

  constructor(host: PartyHost) {
    this.client = host.connectPhone((panel) => (this.panel = panel));
    this.client.connect();
  }

  get labels(): string[] {
    return this.panel.controls.map(({ label }) => label);
  }

  get extras(): string[] {
    return this.panel.extras.map(({ label }) => label);
  }

  control(label: string): Control {
    return labelled([...this.panel.controls, ...this.panel.extras], label);
  }

  /** Returns a way to send the same press again. */
  press(label: string, answer: Partial<PhonePress> = {}): () => void {
    const send = this.hold(label, answer);
    send();
    return send;
  }

  /** A press that is held up on its way. */
  hold(label: string, answer: Partial<PhonePress> = {}): () => void {
    const press = { control: this.control(label).id, shownMs: 0, lagMs: 0, ...answer };
    return () => this.client.send(press);
  }

  sleep(): void {
    this.client.setLink({ connected: false });
  }
}

export const bot = (name: string, level = 'medium'): Seat => ({ name, meta: { bot: level } });

/** A host with its screen, its clock and its disk. */
export class TestParty {
  readonly clock = new ManualClock();
  readonly store = new MemoryStore();
  readonly notices: string[] = [];
  wording: (dry: boolean) => Wording = () => ENGLISH;
  host!: PartyHost;
  tv!: TestScreen;
  readonly #seed: string;
  #ids = 0;

  private constructor(seed: string) {
    this.#seed = seed;
  }

  static async open(seed = 'test'): Promise<TestParty> {
    const party = new TestParty(seed);
    await party.restart();
    return party;
  }

  /** Of the match that is showing, as stored. */
  get actions(): AnyAction[] {
    return accepted(this.store.record(this.tv.match.id)).actions as AnyAction[];
  }

  /** Kills the host, and opens another on what it had stored. Its phones are gone. */
  async restart(): Promise<TestScreen> {
    this.clock.timers.clear();
    this.host = await PartyHost.open({
      clock: this.clock,
      store: this.store,
      luck: { seed: this.#seed, newId: () => digest([this.#seed, ++this.#ids]) },
      wording: (dry) => this.wording(dry),
      notify: (notice) => this.notices.push(notice),
    });
    return (this.tv = new TestScreen(this.host));
  }

  phone(name?: string, referees?: number): TestPhone {
    const phone = new TestPhone(this.host);
    if (name) phone.press('Your name', { text: name });
    if (referees) this.tv.send({ type: 'set-referee', phone: phone.client.id, table: referees });
    return phone;
  }

  /** Lets time pass until a person may act. */
  ready(): void {
    this.clock.until(() => this.tv.presentation.ready);
  }
}
