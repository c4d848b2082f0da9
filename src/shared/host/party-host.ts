import { compact, isEqual, noop, pickBy } from 'es-toolkit';
import type { MatchRecord } from '../engine/record.ts';
import type { Refusal } from '../engine/rules.ts';
import { personOf } from '../match/seats.ts';
import { findPerson, type Party } from '../party/party.ts';
import type { Person } from '../party/person.ts';
import type { Wording } from '../text/index.ts';
import { Evening } from './evening.ts';
import type { ScreenIntent } from './intents.ts';
import { Ledger } from './ledger.ts';
import type { Panel, PhonePress } from './phones/panel.ts';
import { Phone } from './phones/phone.ts';
import type { ScreenView } from './screen-view.ts';
import { Screen } from './screen.ts';
import type { Surroundings } from './surroundings.ts';
import { Tables } from './tables.ts';
import { wordsAt, type Link, type Venue } from './venue.ts';
export interface ScreenClient {
  readonly view: ScreenView;
  /** The record of the match that it is showing. */
  readonly record: MatchRecord | undefined;
  /** Answers once the change has been saved and every client told. */
  send(intent: ScreenIntent): Refusal | undefined;
  leave(): void;
}

export interface PhoneClient {
  readonly id: string;
  readonly view: Panel;
  /** It is nobody's and is asleep, so nothing is lost with it. */
  readonly isIdle: boolean;
  /** Does nothing unless the control is on this phone's own panel now. */
  send(press: PhonePress): void;
  connect(): void;
  setLink(change: Partial<Link>): void;
  leave(): void;
}

/**
 * Owns all that is true of the evening. Clients send it intents and are each sent their own view. It keeps the time
 * itself, so none of them has to be there for play to go on.
 */
export class PartyHost {
  readonly #venue: Venue;
  readonly #tables: Tables;
  readonly #phones = new Set<Phone>();
  /** Each sends one client its view, if that has changed. */
  readonly #tellers = new Set<() => void>();
  #screen: Screen | undefined;
  #worded: { party: Party; words: Wording } | undefined;

  private constructor(surroundings: Surroundings) {
    const { clock } = surroundings;
    const evening = new Evening(surroundings);
    this.#venue = {
      ...surroundings,
      clock: { now: () => clock.now(), after: (ms, act) => clock.after(ms, () => this.#change(act)) },
      evening,
      ledger: new Ledger(surroundings.store, evening),
      linkOf: (seat) => this.#phoneOf(findPerson(this.#venue.evening.party, personOf(seat)))?.link,
      msOf: (beat) => this.#screen?.msOf(beat) ?? beat.seconds * 1000,
    };
    this.#tables = new Tables(this.#venue);
  }

  /** With every table back where it was. */
  static async open(surroundings: Surroundings): Promise<PartyHost> {
    const host = new PartyHost(surroundings);
    await host.#load();
    return host;
  }

  /** There is one screen at a time. `tell` is given the parts of its view that have changed. */
  connectScreen(tell: (change: Partial<ScreenView>) => void): ScreenClient {
    const screen = (this.#screen = new Screen(this.#venue, this.#tables, this.#phones));
    let told: Partial<ScreenView> = {};
    const teller = (): void => {
      const [before, view] = [told, screen.view];
      const change = pickBy(view, (part, key) => !isEqual(part, before[key]));
      told = view;
      if (Object.keys(change).length > 0) tell(change);
    };
    this.#change(() => this.#tellers.add(teller));
    return {
      get view() {
        return screen.view;
      },
      get record() {
        return screen.live?.match.record;
      },
      send: (intent) => {
        const refusal = this.#change(() => screen.obey(intent));
        if (intent.type === 'continue-night') void this.#load();
        return refusal;
      },
      leave: () =>
        this.#change(() => {
          screen.obey({ type: 'show' });
          this.#tellers.delete(teller);
          if (this.#screen === screen) this.#screen = undefined;
        }),
    };
  }

  connectPhone(tell: (panel: Panel) => void): PhoneClient {
    const phone = new Phone(this.#venue, {
      tables: this.#tables,
      shown: () => this.#screen?.live,
      hasPhone: (person) => this.#phoneOf(person) !== undefined,
    });
    let told: Panel | undefined;
    const teller = (): void => {
      const { panel } = phone;
      if (!isEqual(panel, told)) tell((told = panel));
    };
    const whileHere = (act: () => void): void => (this.#phones.has(phone) ? this.#change(act) : undefined);
    this.#phones.add(phone);
    this.#tellers.add(teller);
    return {
      id: phone.id,
      get view() {
        return phone.panel;
      },
      get isIdle() {
        return !phone.link.connected && !phone.person && phone.referees === undefined;
      },
      send: (press) => whileHere(() => phone.press(press)),
      connect: () =>
        whileHere(() => {
          told = undefined;
          phone.connect();
        }),
      setLink: (change) => whileHere(() => (phone.link = { ...phone.link, ...change })),
      leave: () => whileHere(() => this.#phones.delete(phone) && this.#tellers.delete(teller)),
    };
  }

  /** After an import or a removal has rewritten a match's file. */
  reopen(id: string): void {
    if (this.#tables.holding(id)) this.#change(() => this.#tables.reopen(id));
  }

  /** After an import or a removal has rewritten the party. */
  async reload(): Promise<void> {
    this.#change(() => this.#venue.evening.adoptStored());
    await this.#load();
  }

  /** After a change of language. */
  refresh(): void {
    this.#change(noop);
  }

  async #load(): Promise<void> {
    await this.#venue.evening.loadSummaries(() => this.#tables.all.flatMap(({ live }) => live?.view.id ?? []));
    this.#venue.ledger.takeOverOldMatches();
    this.#change(() => this.#tables.restore());
  }

  #phoneOf(person: Person | undefined): Phone | undefined {
    return person && this.#phones.values().find((phone) => phone.person === person);
  }

  /** Every change ends here, whether a client or a timer made it. */
  #change<Outcome>(act: () => Outcome): Outcome {
    const outcome = act();
    const worded = { party: this.#venue.evening.party, words: wordsAt(this.#venue) };
    const isStale = worded.party !== this.#worded?.party || worded.words !== this.#worded.words;
    this.#worded = worded;
    for (const live of new Set(compact([...this.#tables.all.map((table) => table.live), this.#screen?.live]))) {
      if (isStale) live.reword();
      live.attend(this.#screen?.attentionTo(live) ?? { paused: false, asking: false });
    }
    for (const tell of this.#tellers) tell();
    return outcome;
  }
}
