import { compact, omit, union } from 'es-toolkit';
import { LONGEST_NAME } from '../../match/names.ts';
import { wordCount } from '../../party/care-words.ts';
import { glassesOf } from '../../party/care.ts';
import { tidyName } from '../../party/names.ts';
import { findPerson, whoIsHere, type Party, type Person } from '../../party/party.ts';
import { addPerson, colourOf, meantBy, setPresence, shownName } from '../../party/roster.ts';
import type { Wording } from '../../text/index.ts';
import { queueState, withJoined } from '../contests.ts';
import { Picks } from '../picks.ts';
import type { Table, Tables } from '../tables.ts';
import { wordsAt, type Link, type Venue } from '../venue.ts';
import { matchPanel, seatOf } from './match-panel.ts';
import { offer, type Offer, type OfferedPanel } from './offers.ts';
import type { Control, Panel, PhonePress } from './panel.ts';
import type { PhoneView } from './room.ts';

const WHISPER_MS = 6000;
const MOST_NAMES = 30;
/** Anybody with the code can add a name, so the roster cannot be filled from a phone. */
const FULLEST_ROSTER = 500;

/** What a phone needs to know of the rest of the party. */
export interface Company {
  tables: Tables;
  /** The table that a guest follows. */
  watched: () => Table | undefined;
  hasPhone: (person: Person) => boolean;
}

/** A client in somebody's hand. Its role follows from who that is: a guest, a player or a table's referee. */
export class Phone {
  readonly id: string;
  /** The number of the table that the host has given it. */
  referees: number | undefined;
  link: Link = { connected: false, delayMs: 0 };
  readonly #venue: Venue;
  readonly #company: Company;
  /** By table. */
  readonly #picks = new Map<number, Picks>();

  #person: string | undefined;
  /** A line for the holder's eyes only, for a few seconds. */
  #whisper: { text: string } | undefined;
  #taps = 0;
  /** The controls that were up when it last came back. Its own count of how long they have shown began anew. */
  #shownAgain: string[] = [];

  constructor(venue: Venue, company: Company) {
    this.id = venue.luck.newId();
    this.#venue = venue;
    this.#company = company;
  }

  get person(): Person | undefined {
    return findPerson(this.#venue.evening.party, this.#person);
  }

  get listing(): PhoneView {
    return {
      id: this.id,
      ...this.link,
      person: this.person?.id,
      referees: this.#company.tables.at(this.referees)?.number,
    };
  }

  get panel(): Panel {
    const { controls, extras, ...panel } = this.#offered;
    const shown = (offers: Offer[]): Control[] => offers.map((each) => omit(each, ['act']) as Control);
    return { ...panel, controls: shown(controls), extras: shown(extras) };
  }

  /** Its page has connected, perhaps after a reload. */
  connect(): void {
    this.link = { ...this.link, connected: true };
    this.#shownAgain = this.#offered.controls.map(({ id }) => id);
  }

  press({ control, text, swipe, shownMs, lagMs }: PhonePress): void {
    const { controls, extras } = this.#offered;
    const pressed = [...controls, ...extras].find(({ id }) => id === control);
    if (!pressed) return;
    if (pressed.kind === 'reflex') this.#taps++;
    const refusal = pressed.act({
      text,
      swipe,
      lagMs,
      reactionMs: this.#shownAgain.includes(control) ? undefined : shownMs,
    });
    if (refusal) this.#tell(refusal.refused);
  }

  get #offered(): OfferedPanel {
    const { party } = this.#venue.evening;
    const words = wordsAt(this.#venue);
    const { t } = words;
    const { person } = this;
    if (!person) return { title: t('Who are you?'), controls: this.#namingOffers(words), extras: [] };
    const idle = {
      title: t('You are in'),
      detail: t('Your phone wakes up when it is your turn.'),
      controls: [],
      extras: [],
    };
    const panel = this.#matchPanel(person, words) ?? idle;
    return {
      ...panel,
      holder: { name: shownName(party, person), colour: colourOf(person) },
      detail: this.#whisper?.text ?? panel.detail,
      extras: [...panel.extras, ...this.#ownOffers(person, words)],
    };
  }

  /** Where they are playing, as far as the room knows. */
  #tableOf(person: Person): Table | undefined {
    const { party } = this.#venue.evening;
    return this.#company.tables.all.find(({ live }) => {
      if (!live) return false;
      const { setup, state } = live.position;
      const seat = seatOf(party, setup, person);
      return seat !== undefined && live.game.rules.turn(state) && live.game.rules.seated(state).includes(seat);
    });
  }

  /** A referee who plays at another table is shown that one only while it asks them something. */
  #matchPanel(person: Person, words: Wording): OfferedPanel | undefined {
    const { party } = this.#venue.evening;
    const { tables, watched } = this.#company;
    const panelAt = ({ live, number }: Table): OfferedPanel | undefined => {
      if (!live) return undefined;
      const [seat, referees] = [seatOf(party, live.view.setup, person), number === this.referees];
      const isFree = (): boolean => !this.#tableOf(person) && !tables.sitters().has(person);
      return matchPanel(
        live,
        { person, seat, referees, isFree, picks: this.#picksAt(number), taps: this.#taps },
        words,
      );
    };
    const [own, refereed] = [this.#tableOf(person), tables.at(this.referees)];
    const playing = own && panelAt(own);
    if (playing && (!refereed?.live || refereed.number === own.number || playing.controls.length > 0)) return playing;
    const justPlayed = tables.all.find(({ live }) => live && seatOf(party, live.view.setup, person) !== undefined);
    const table = refereed ?? justPlayed ?? watched();
    return table && panelAt(table);
  }

  #picksAt(table: number): Picks {
    return this.#picks.getOrInsertComputed(table, () => new Picks());
  }

  /** What anybody can do for themselves, in a match or out of one. */
  #ownOffers(person: Person, words: Wording): Offer[] {
    const { t } = words;
    const { evening } = this.#venue;
    return compact([
      evening.tonight.queue &&
        !this.#tableOf(person) &&
        offer('queue', t('Join the queue'), () => this.#queueUp(person, words)),
      offer('count', t('My count'), () =>
        this.#tell(wordCount(person, evening.tonight, glassesOf(person, evening.summaries), words)),
      ),
    ]);
  }

  #queueUp({ id }: Person, { t }: Wording): void {
    const { evening } = this.#venue;
    const state = queueState(evening, this.#company.tables);
    if (state) evening.change(withJoined(evening.party, state, [id]));
    const place =
      queueState(evening, this.#company.tables)?.line.teams.findIndex(({ people }) => people.includes(id)) ?? -1;
    this.#tell(
      place < 0
        ? t('You are in the queue, and will be found a partner.')
        : t('Your team is number {place} in the queue.', { place: place + 1 }),
    );
  }

  #tell(text: string): void {
    const whisper = (this.#whisper = { text });
    this.#venue.clock.after(WHISPER_MS, () => {
      if (this.#whisper === whisper) this.#whisper = undefined;
    });
  }

  #namingOffers({ t }: Wording): Offer[] {
    const { party } = this.#venue.evening;
    const free = union(whoIsHere(party), party.people).filter((person) => !this.#company.hasPhone(person));
    return [
      {
        kind: 'text',
        id: 'name',
        label: t('Your name'),
        submit: t('Join'),
        longest: LONGEST_NAME,
        act: ({ text = '' }) => this.#nameTyped(text),
      },
      ...free.slice(0, MOST_NAMES).map((person) => ({
        ...offer(`name/${person.id}`, shownName(party, person), () => this.#name(party, person.id)),
        colour: colourOf(person),
      })),
    ];
  }

  /** A name that the roster has means that person, unless their phone is here already: then it is a namesake. */
  #nameTyped(typed: string): void {
    const { evening, luck } = this.#venue;
    const { party } = evening;
    const name = tidyName(typed).slice(0, LONGEST_NAME);
    const known = meantBy(party, name).find((person) => !this.#company.hasPhone(person));
    if (known) return this.#name(party, known.id);
    const id = luck.newId();
    if (name && party.people.length < FULLEST_ROSTER) this.#name(addPerson(party, id, name), id);
  }

  #name(party: Party, person: string): void {
    this.#venue.evening.change(setPresence(party, person, 'here'));
    this.#person = person;
  }
}
