import { omit, union } from 'es-toolkit';
import { withNightEditsCounted, withTonight } from '../party/nights.ts';
import { changeTonight, isBlank, nightSchema, tonightOf, type Night, type Party } from '../party/party.ts';
import { inOrder } from '../party/standings.ts';
import type { Summary } from '../party/summary.ts';
import type { Surroundings } from './surroundings.ts';

/** After so long with no play, the next match may well be another night's. */
const LONG_GAP_MS = 8 * 60 * 60 * 1000;

/** The roster and the nights, with tonight's matches as far as the room has seen them. */
export class Evening {
  readonly #surroundings: Surroundings;
  #party: Party;
  #summaries = new Map<string, Summary>();
  /** The night whose summaries have been loaded. */
  #loaded: string | undefined;
  #results = 0;
  #activeAt: number;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
    const { party } = surroundings.store;
    this.#party = party.nights.length > 0 ? party : { ...party, nights: [this.#newNight()] };
    this.#activeAt = party.activeAt ?? this.tonight.startedAt;
  }

  /** Always has a night. The very first is saved only once something has changed. */
  get party(): Party {
    return this.#party;
  }

  get tonight(): Night {
    return tonightOf(this.#party);
  }

  /** When the party began. A night that goes on another day begins anew. */
  get since(): number {
    return this.#party.since ?? this.tonight.startedAt;
  }

  get isLoaded(): boolean {
    return this.#loaded === this.tonight.id;
  }

  /** It stays true until somebody answers, since no night ends without a yes. */
  get asksNewNight(): boolean {
    return this.#isAfterGap && !(isBlank(this.tonight) && this.#summaries.size === 0);
  }

  /** Oldest first, without those that have been set not to count. */
  get summaries(): Summary[] {
    return inOrder([...this.#summaries.values()].filter(({ status }) => status === undefined || status === 'empty'));
  }

  /** Grows whenever a match begins, ends or has its result changed. */
  get results(): number {
    return this.#results;
  }

  change(party: Party): void {
    if (party === this.#party) return;
    // A night on which nothing has happened begins when something does.
    const begins = this.#isAfterGap && !this.asksNewNight && tonightOf(party).id === this.tonight.id;
    const now = this.#surroundings.clock.now();
    const dated = begins ? { ...changeTonight(party, { startedAt: now }), since: now } : party;
    if (!this.asksNewNight) this.#activeAt = now;
    this.#party = { ...withNightEditsCounted(this.#party, dated), activeAt: this.#activeAt };
    this.#surroundings.store.saveParty(this.#party);
  }

  /** The answer that it is still the same night. */
  carryOn(): void {
    if (!this.asksNewNight) return;
    this.#activeAt = this.#surroundings.clock.now();
    this.change({ ...this.#party, since: this.#activeAt });
  }

  beginNight(): void {
    const night = this.#newNight();
    this.#turnTo(night, night.startedAt);
    this.#loaded = night.id;
  }

  /** Makes a past night tonight. Its summaries are still to be loaded. */
  continueNight(id: string): void {
    const night = this.#party.nights.find((each) => each.id === id);
    if (night === this.tonight) this.carryOn();
    else if (night) this.#turnTo(night, this.#isAfterGap ? this.#surroundings.clock.now() : this.since);
  }

  note(summary: Summary): void {
    if (!this.#isAfterGap) this.#activeAt = this.#surroundings.clock.now();
    if (summary.over || this.#summaries.get(summary.id)?.over !== false) this.#results++;
    if (summary.night === this.tonight.id) this.#summaries.set(summary.id, summary);
  }

  forget(id: string): void {
    this.#summaries.delete(id);
    this.#results++;
  }

  /** Takes the party as an import or a removal has left it. A laptop that knew nobody takes the other's night over. */
  adoptStored(): void {
    const { party } = this.#surroundings.store;
    const movesHere = this.#party.people.length === 0 && this.#summaries.size === 0 && party.nights.length > 0;
    const tonight = party.nights.find(({ id }) => id === this.tonight.id) ?? this.tonight;
    this.#party = movesHere ? party : { ...party, nights: withTonight(union(party.nights, [tonight]), tonight.id) };
    if (movesHere) this.#activeAt = this.tonight.startedAt;
  }

  /** What is known of the matches that are `open` stands, since their files may be ahead of the room. */
  async loadSummaries(open: () => string[]): Promise<void> {
    const { store } = this.#surroundings;
    const { id: night } = this.tonight;
    const [known, isStored] = [new Map(this.#summaries), store.party.nights.some(({ id }) => id === night)];
    const stored = isStored ? await store.summariesOf(night) : [];
    if (night !== this.tonight.id) return;
    const kept = [...this.#summaries].filter(([id, summary]) => open().includes(id) || summary !== known.get(id));
    this.#summaries = new Map([...stored.map((summary) => [summary.id, summary] as const), ...kept]);
    this.#loaded = night;
    this.#results++;
  }

  get #isAfterGap(): boolean {
    return this.#surroundings.clock.now() - this.#activeAt > LONG_GAP_MS;
  }

  /** The tables stay as they are. */
  #turnTo(night: Night, since: number): void {
    const others = this.#party.nights.filter(({ id }) => id !== night.id).map((each) => omit(each, ['tables']));
    this.#activeAt = this.#surroundings.clock.now();
    this.change({
      ...this.#party,
      since,
      nights: withTonight([...others, { ...night, tables: this.tonight.tables }], night.id),
    });
    this.#summaries.clear();
    this.#results++;
  }

  #newNight(): Night {
    const { clock, luck } = this.#surroundings;
    return nightSchema.parse({ id: luck.newId(), startedAt: clock.now() });
  }
}
