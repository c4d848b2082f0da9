import { compact, omit, union } from 'es-toolkit';
import type { Player } from '../../engine/rules.ts';
import { LONGEST_NAME } from '../../match/names.ts';
import { wordCount } from '../../party/care-words.ts';
import { tidyName } from '../../party/names.ts';
import { findPerson, whoIsHere, type Party } from '../../party/party.ts';
import type { Person } from '../../party/person.ts';
import { addPerson, colourOf, meantBy, setPresence, shownName } from '../../party/roster.ts';
import { membersOf } from '../../party/up-next.ts';
import type { Wording } from '../../text/index.ts';
import { queueState, withJoined } from '../contests.ts';
import type { LiveMatch } from '../live-match.ts';
import { Picks } from '../picks.ts';
import type { Tables } from '../tables.ts';
import { wordsAt, type Link, type Venue } from '../venue.ts';
import { keypadId, matchPanel, seatOf } from './match-panel.ts';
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
  /** The match on the TV. */
  shown: () => LiveMatch | undefined;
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
  readonly #picks = new WeakMap<LiveMatch, Picks>();

  #person: string | undefined;
  /** A line for the holder's eyes only, for a few seconds. */
  #whisper: { text: string; cancel: () => void } | undefined;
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
    return { id: this.id, ...this.link, person: this.person?.id, referees: this.referees };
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
    const refereed = this.#refereed;
    if (refereed && control.startsWith(keypadId(refereed))) refereed.catchUp();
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
    const own = this.#company.tables.sitters().get(person.id)?.live;
    const panel = this.#matchPanel(person, own, words) ?? idle;
    return {
      ...panel,
      holder: { name: shownName(party, person), colour: colourOf(person) },
      detail: this.#whisper?.text ?? panel.detail,
      extras: [...panel.extras, ...this.#ownOffers(person, own !== undefined, words)],
    };
  }

  get #refereed(): LiveMatch | undefined {
    return this.#company.tables.at(this.referees)?.live;
  }

  /** A referee who plays at another table is shown their `own` match only while it asks them something. */
  #matchPanel(person: Person, own: LiveMatch | undefined, words: Wording): OfferedPanel | undefined {
    const { tables } = this.#company;
    const [refereed, shown] = [this.#refereed, this.#company.shown()];
    const seatAt = (live?: LiveMatch): Player | undefined =>
      live && seatOf(this.#venue.evening.party, live.view.setup, person);
    const panelAt = (live: LiveMatch): OfferedPanel => {
      const picks = this.#picks.getOrInsertComputed(live, () => new Picks());
      const isFree = (): boolean => !live.view.practice && !tables.sitters().has(person.id);
      const viewer = { person, seat: seatAt(live), referees: live === refereed, isFree, picks, taps: this.#taps };
      return matchPanel(live, viewer, words);
    };
    if (shown?.view.practice && seatAt(shown) !== undefined) return panelAt(shown);
    const playing = own && panelAt(own);
    if (playing && (!refereed || refereed === own || playing.controls.length > 0)) return playing;
    // Somebody who is not playing follows the match that they played in, or else the one on the TV.
    const open = tables.all.map(({ live }) => live);
    const followed = refereed ?? open.find((live) => seatAt(live) !== undefined) ?? open.find((live) => live === shown);
    return followed && panelAt(followed);
  }

  /** What anybody can do for themselves, in a match or out of one. */
  #ownOffers(person: Person, isPlaying: boolean, words: Wording): Offer[] {
    const { t } = words;
    const { evening } = this.#venue;
    return compact([
      evening.tonight.queue && !isPlaying && offer('queue', t('Join the queue'), () => this.#queueUp(person, words)),
      offer('count', t('My count'), () =>
        this.#tell(wordCount(person, evening.tonight, this.#venue.ledger.countOf(person), words)),
      ),
    ]);
  }

  #queueUp(person: Person, { t }: Wording): void {
    const { evening } = this.#venue;
    const state = queueState(evening, this.#company.tables);
    if (state) evening.change(withJoined(evening.party, state, [person.id]));
    const place =
      queueState(evening, this.#company.tables)?.line.teams.findIndex(({ people }) =>
        membersOf(evening.party, people).includes(person),
      ) ?? -1;
    this.#tell(
      place < 0
        ? t('You are in the queue, and will be found a partner.')
        : t('Your team is number {place} in the queue.', { place: place + 1 }),
    );
  }

  #tell(text: string): void {
    this.#whisper?.cancel();
    this.#whisper = { text, cancel: this.#venue.clock.after(WHISPER_MS, () => (this.#whisper = undefined)) };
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
