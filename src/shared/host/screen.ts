import { omit, pick as pickKeys } from 'es-toolkit';
import type { Setup } from '../engine/record.ts';
import { isRefusal, refuse, type Refusal } from '../engine/rules.ts';
import type { Beat } from '../match/beats.ts';
import { act } from '../match/plays.ts';
import { Replay } from '../match/replay.ts';
import { wordCount } from '../party/care-words.ts';
import { changeTonight, findPerson } from '../party/party.ts';
import type { Speed } from '../party/settings.ts';
import { t } from '../text/index.ts';
import { amendMatch } from './amending.ts';
import { busyAt, queueState, tournamentState } from './contests.ts';
import {
  partyIntentSchema,
  playIntentSchema,
  type PartyIntent,
  type PlayIntent,
  type ScreenIntent,
} from './intents.ts';
import { LiveMatch } from './live-match.ts';
import { changedParty } from './party-changes.ts';
import type { Phone } from './phones/phone.ts';
import { Picks } from './picks.ts';
import { viewOfPrompt, viewOfTable, type ScreenView } from './screen-view.ts';
import { isInPlay, type Table, type Tables } from './tables.ts';
import { wordsAt, type Venue } from './venue.ts';

const TEMPO: Record<Speed, number> = { relaxed: 1.5, normal: 1, brisk: 0.5, top: 0 };

type Contests = Pick<ScreenView, 'party' | 'results' | 'queue' | 'tournament'>;

const isOneOf =
  <Kind extends { type: string }>({ options }: { options: readonly { shape: { type: { value: string } } }[] }) =>
  (intent: { type: string }): intent is Kind =>
    options.some(({ shape }) => shape.type.value === intent.type);
const isPartyIntent = isOneOf<PartyIntent>(partyIntentSchema);
const isPlayIntent = isOneOf<PlayIntent>(playIntentSchema);

/** The TV: the client with the host's role. It may do anything, and shows one match at a time. */
export class Screen {
  readonly #venue: Venue;
  readonly #tables: Tables;
  readonly #phones: ReadonlySet<Phone>;
  readonly #picks = new Picks();
  /** A table's number, or a match on no table: a replay, a practice table or a demo. */
  #showing: number | LiveMatch | undefined;
  #settings = { covered: false, speed: 'normal' as Speed, reducedMotion: false };
  /** Who has asked for their count. */
  #counted: string | undefined;
  #contests: (Contests & { busy: string }) | undefined;

  constructor(venue: Venue, tables: Tables, phones: ReadonlySet<Phone>) {
    this.#venue = venue;
    this.#tables = tables;
    this.#phones = phones;
  }

  get table(): Table | undefined {
    return typeof this.#showing === 'number' ? this.#tables.at(this.#showing) : undefined;
  }

  get live(): LiveMatch | undefined {
    return this.#showing instanceof LiveMatch ? this.#showing : this.table?.live;
  }

  get view(): ScreenView {
    const { live, table } = this;
    const prompt = live && this.#picks.promptAt(live);
    return {
      ...this.#currentContests(),
      asksNewNight: this.#venue.evening.asksNewNight,
      tables: this.#tables.all.map(viewOfTable),
      phones: [...this.#phones].map((phone) => phone.listing),
      count: this.#count,
      match: live?.view,
      presentation: live && {
        ...live.progress,
        table: table?.number,
        call: live.call,
        prompt: prompt && viewOfPrompt(prompt),
        begun: this.#picks.begunAt(live),
        asides: viewOfPrompt(live.asides),
        round: live.bar?.round,
      },
    };
  }

  msOf({ seconds, motion, realTime, asked }: Beat): number {
    const { speed, reducedMotion } = this.#settings;
    const tempo = motion && reducedMotion ? 0 : TEMPO[speed];
    return seconds * 1000 * (realTime || asked ? 1 : tempo);
  }

  attentionTo(live: LiveMatch): { paused: boolean; asking: boolean } {
    const isShown = live === this.live;
    return { paused: !isShown || this.#settings.covered, asking: isShown && this.#picks.begunAt(live) === 'aside' };
  }

  obey(intent: ScreenIntent): Refusal | undefined {
    const { evening } = this.#venue;
    if (isPlayIntent(intent)) return this.live && this.#play(this.live, intent);
    if (isPartyIntent(intent)) {
      const party = changedParty(this.#venue, this.#tables, intent);
      if (isRefusal(party)) return party;
      evening.change(party);
      this.#tables.restore();
      for (const phone of this.#phones) phone.referees = this.#tables.at(phone.referees)?.number;
      return undefined;
    }
    switch (intent.type) {
      case 'start':
        return this.#start(intent.setup, intent.table);
      case 'resume':
        return this.#show(this.#tables.resume(intent.match));
      case 'rematch':
        return this.#rematch(intent.match);
      case 'play-next':
        return this.#playNext(intent);
      case 'watch':
        return this.#watch(intent.match);
      case 'show':
        return this.#show(this.#tables.at(intent.table));
      case 'leave':
        if (this.table) this.#tables.clear(this.table.number);
        return this.#show(undefined);
      case 'new-night':
        if (intent.after === evening.tonight.id) evening.beginNight();
        return undefined;
      case 'carry-on':
        evening.carryOn();
        return undefined;
      case 'continue-night':
        evening.continueNight(intent.night);
        return undefined;
      case 'amend':
        return amendMatch(this.#venue, this.#tables, intent.match, intent.amendment);
      case 'show-count':
        this.#counted = intent.person;
        return undefined;
      case 'set-referee':
        for (const phone of this.#phones)
          if (phone.id === intent.phone) phone.referees = this.#tables.at(intent.table)?.number;
        return undefined;
      case 'set-screen':
        this.#settings = intent;
        return undefined;
    }
  }

  get #count(): ScreenView['count'] {
    const { evening, ledger } = this.#venue;
    const person = findPerson(evening.party, this.#counted);
    return (
      person && {
        person: person.id,
        text: wordCount(person, evening.tonight, ledger.countOf(person), wordsAt(this.#venue)),
      }
    );
  }

  /** A bracket is worked out again only when something that it follows from has changed. */
  #currentContests(): Contests {
    const { evening } = this.#venue;
    const { party, results } = evening;
    const busy = busyAt(this.#tables)
      .map(([id]) => id)
      .join();
    if (this.#contests?.party !== party || this.#contests.results !== results || this.#contests.busy !== busy) {
      const [queue, tournament] = [queueState(evening, this.#tables), tournamentState(evening, this.#tables)];
      this.#contests = { party, results, queue, tournament, busy };
    }
    return omit(this.#contests, ['busy']);
  }

  #play(live: LiveMatch, intent: PlayIntent): Refusal | undefined {
    const picks = this.#picks;
    const { step } = live.view;
    switch (intent.type) {
      case 'choose': {
        const { prompt, choice, answer, andThen } = intent;
        const refusal = picks.choose(live, prompt, choice, answer);
        return andThen === undefined ? refusal : picks.choose(live, `${prompt}/${choice}`, andThen);
      }
      case 'press-key': {
        live.catchUp();
        const prompt = picks.promptAt(live);
        const choice = prompt?.keypad ? prompt.choices[intent.key] : undefined;
        return prompt && choice && picks.choose(live, prompt.id, choice.id);
      }
      case 'enter':
        return live.interject({ play: act(intent.action) });
      case 'correct':
        return intent.step === step ? live.send(intent) : refuse(t('The match has moved on. Look at the entry again.'));
      case 'change-dice':
        return live.send({ type: 'dice', real: intent.real });
      case 'undo':
      case 'redo':
        return live.send(intent);
      case 'back':
        picks.back(live);
        break;
      case 'skip':
        if (intent.step === step) live.skip();
        break;
      case 'pass':
        live.pass(intent.player);
        break;
      case 'encore':
        live.encore();
        break;
      case 'run-replay':
        live.run(intent.running);
        break;
      case 'set-buttons':
        live.buttons = intent.players;
    }
    return undefined;
  }

  #show(what: Table | LiveMatch | Refusal | undefined): Refusal | undefined {
    if (isRefusal(what)) return what;
    if (this.#showing instanceof LiveMatch) this.#showing.close();
    this.#showing = what instanceof LiveMatch ? what : what?.live && what.number;
    return undefined;
  }

  /** A real match that begins beside others needs no screen of its own, so the TV shows them all. */
  #showNew(table: Table | Refusal): Refusal | undefined {
    if (isRefusal(table)) return table;
    const isOneOfMany = table.live?.view.real && this.#tables.all.filter(isInPlay).length > 1;
    return this.#show(isOneOfMany && this.#showing !== table.number ? undefined : table);
  }

  #start(setup: Setup, table: number | undefined): Refusal | undefined {
    if (!setup.meta?.practice && !setup.meta?.demo) return this.#showNew(this.#tables.start(setup, table));
    const match = this.#tables.deal(setup);
    return this.#show(isRefusal(match) ? match : new LiveMatch(this.#venue, match));
  }

  #rematch(id: string): Refusal | undefined {
    const { live, table } = this;
    if (live?.view.id !== id || live.view.turn || live.view.replay) return undefined;
    const { setup } = live.view;
    const players = live.game.rematch?.(live.position) ?? setup.players;
    return this.#start(
      { ...setup, players, meta: { real: live.view.real, ...pickKeys(setup.meta ?? {}, ['demo', 'practice']) } },
      table?.number,
    );
  }

  #playNext({ of, match, table }: Extract<ScreenIntent, { type: 'play-next' }>): Refusal | undefined {
    // From a result, the next match is played at the same table.
    if (this.table && !isInPlay(this.table)) table ??= this.table.number;
    const { evening } = this.#venue;
    const state = this.#currentContests()[of];
    if (!evening.isLoaded || state?.next?.fixture.match !== match) return undefined;
    // Tidying may have made a new team, which the match is about to name.
    if ('queue' in state) evening.change(changeTonight(evening.party, { queue: state.queue }));
    const { resume, setup } = state.next;
    return this.#showNew(resume === undefined ? this.#tables.start(setup, table) : this.#tables.resume(resume, table));
  }

  #watch(id: string): Refusal | undefined {
    const match = this.#venue.store.loadMatch(id);
    const replay = isRefusal(match) ? match : Replay.of(match.game, match.record);
    return this.#show(isRefusal(replay) ? replay : new LiveMatch(this.#venue, replay));
  }
}
