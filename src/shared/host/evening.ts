import { partition } from 'es-toolkit';
import { nightSchema, tonightOf, type Night, type Party } from '../party/party.ts';
import { inOrder } from '../party/standings.ts';
import type { Summary } from '../party/summary.ts';
import type { Surroundings } from './surroundings.ts';

/** A night that began longer ago than this is over, and the next launch starts another. */
const LONGEST_NIGHT_MS = 16 * 60 * 60 * 1000;

/** The roster and the nights, with tonight's matches as far as the room has seen them. */
export class Evening {
  readonly #surroundings: Surroundings;
  #party: Party;
  #summaries = new Map<string, Summary>();
  #results = 0;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
    const { party } = surroundings.store;
    this.#party = this.#endsRecently(party) ? party : { ...party, nights: [...party.nights, this.#newNight()] };
  }

  /** Always has a night, which is saved only once something has changed. */
  get party(): Party {
    return this.#party;
  }

  get tonight(): Night {
    return tonightOf(this.#party);
  }

  /** Oldest first. */
  get summaries(): Summary[] {
    return inOrder([...this.#summaries.values()]);
  }

  /** Grows whenever a match begins, ends or has its result changed. */
  get results(): number {
    return this.#results;
  }

  change(party: Party): void {
    if (party === this.#party) return;
    this.#party = party;
    this.#surroundings.store.saveParty(party);
  }

  /** The tables stay as they are. */
  beginNight(): void {
    const night = { ...this.#newNight(), tables: this.tonight.tables };
    this.change({ ...this.#party, nights: [...this.#party.nights, night] });
    this.#summaries.clear();
    this.#results++;
  }

  note(summary: Summary): void {
    if (summary.night !== this.tonight.id) return;
    if (summary.over || this.#summaries.get(summary.id)?.over !== false) this.#results++;
    this.#summaries.set(summary.id, summary);
  }

  forget(id: string): void {
    this.#summaries.delete(id);
    this.#results++;
  }

  /** Takes the party as an import or a removal has left it. A laptop that knew nobody takes a recent night over. */
  adoptStored(): void {
    const { party } = this.#surroundings.store;
    const { id } = this.tonight;
    const movesHere = this.#party.people.length === 0 && this.#summaries.size === 0 && this.#endsRecently(party);
    const [[tonight = this.tonight], others] = partition(party.nights, (night) => night.id === id);
    this.#party = movesHere ? party : { ...party, nights: [...others, tonight] };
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
    this.#results++;
  }

  #endsRecently({ nights }: Party): boolean {
    return nights.slice(-1).some(({ startedAt }) => this.#surroundings.clock.now() - startedAt < LONGEST_NIGHT_MS);
  }

  #newNight(): Night {
    const { clock, luck } = this.#surroundings;
    return nightSchema.parse({ id: luck.newId(), startedAt: clock.now() });
  }
}
