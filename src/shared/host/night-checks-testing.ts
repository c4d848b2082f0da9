import { isEqual, isUndefined, omit, omitBy, uniq } from 'es-toolkit';
import { expect } from 'vitest';
import type { AnyAction } from '../engine/rules.ts';
import { gameOf, judge } from '../games/index.ts';
import { accepted } from '../games/testing.ts';
import { callOf } from '../match/calls.ts';
import { MatchHost } from '../match/host.ts';
import type { MatchView } from '../match/messages.ts';
import { nameOf } from '../match/names.ts';
import { isArrival, personOf } from '../match/seats.ts';
import { bracketOf } from '../party/bracket.ts';
import { wordCount } from '../party/care-words.ts';
import { TEAM_GAMES } from '../party/contest.ts';
import { findPerson, tonightOf } from '../party/party.ts';
import type { Person } from '../party/person.ts';
import { lineOf } from '../party/queue.ts';
import { inOrder } from '../party/standings.ts';
import { ENGLISH } from '../text/index.ts';
import type { TableView } from './screen-view.ts';
import type { TestParty, TestPhone, TestScreen } from './testing.ts';

/** What must hold at every moment of a night. It notes in `seen` which kinds of moment it has checked. */
export class NightChecks {
  readonly #party: TestParty;
  readonly #seen: string[];
  #savedParty: unknown;
  readonly #replayed = new Map<string, MatchView>();

  constructor(party: TestParty, seen: string[]) {
    this.#party = party;
    this.#seen = seen;
  }

  get #tv(): TestScreen {
    return this.#party.tv;
  }

  disk(): string[] {
    return [this.#party.store.partyFile, ...this.#party.store.files.values()];
  }

  stored(id: string | undefined): MatchView {
    const { store } = this.#party;
    const file = accepted(store.files.get(id ?? ''));
    return this.#replayed.getOrInsertComputed(file, () => {
      const record = accepted(store.record(id));
      // The animation is left out, since it would be simulated again.
      const actions = (record.actions as AnyAction[]).map(({ meta, ...action }) => ({
        ...action,
        meta: omit(meta ?? {}, ['plays']),
      }));
      const game = gameOf(record);
      const { view } = accepted(
        MatchHost.resume({ ...game, simulation: { ...game.simulation, depict: undefined } }, { ...record, actions }),
      );
      expect(judge(record)).toMatchObject({ over: view.outcome !== undefined });
      return view;
    });
  }

  #personOn(phone: TestPhone): Person | undefined {
    const { party, phones } = this.#tv.view;
    return findPerson(party, phones.find(({ id }) => id === phone.client.id)?.person);
  }

  sittersIn({ setup, state, turn }: MatchView): Person[] {
    const seated = turn ? gameOf(setup).rules.seated(state) : [];
    return uniq(seated.flatMap((player) => findPerson(this.#tv.view.party, personOf(setup.players[player])) ?? []));
  }

  /** A press changes one table at most: the one that its phone referees, or one where its holder has a say. */
  press(phone: TestPhone, control: string, send: () => void): void {
    const { tables, phones } = this.#tv.view;
    const { files } = this.#party.store;
    const [before, disk] = [new Map(files), this.disk()];
    const earlier = new Map(tables.map(({ match, playing }) => [match, playing && this.stored(match)]));
    const isOffered = [...phone.panel.controls, ...phone.panel.extras].some(({ id }) => id === control);
    const referees = phones.find(({ id }) => id === phone.client.id)?.referees;
    send();
    if (!isOffered && !(referees && control.includes('/key/'))) expect(this.disk(), 'a stale press').toEqual(disk);
    const changed = [...files.keys()].filter((id) => files.get(id) !== before.get(id));
    expect(changed.length).toBeLessThan(2);
    for (const id of changed) {
      if (tables.find(({ match }) => match === id)?.number === referees) return void this.#seen.push('refereeing');
      const [was, now] = [accepted(earlier.get(id)), this.stored(id)];
      const person = this.#personOn(phone);
      const isTheirs = (holder: Parameters<typeof personOf>[0]): boolean =>
        findPerson(this.#tv.view.party, personOf(holder)) === person;
      const [old = [], actions = []] = [before, files].map(
        (each) => (JSON.parse(accepted(each.get(id))) as { actions: AnyAction[] }).actions,
      );
      const action = actions[old.length];
      expect(actions.length - old.length).toBeOneOf([0, 1]);
      if (isArrival(action)) expect(isTheirs(action) && !personOf(was.setup.players[action.player ?? -1])).toBe(true);
      else expect(now.setup.players.some(isTheirs), 'a player of that match').toBe(true);
      if (!action || isArrival(action)) continue;
      // Catches and a team's call aside, it is their own turn. Only a referee says what real dice did.
      if (!TEAM_GAMES.includes(was.setup.game) && action.type !== 'last')
        expect(isTheirs(was.setup.players[was.turn?.player ?? -1])).toBe(true);
      if (was.real) expect(gameOf(was.setup).simulation.thrown).not.toContain(action.type);
    }
  }

  /** The match that the room may know, which is one action behind the record while a throw plays back. */
  #known({ match, playing }: TableView): MatchView[] {
    const stored = this.stored(match);
    const { view } = this.#tv;
    const isShown = view.match?.id === match;
    if (playing?.real || (isShown && view.presentation?.revealed)) return [stored];
    if (isShown && view.match?.live) return [stored];
    const { store } = this.#party;
    const record = accepted(store.record(match));
    store.files.set('earlier', JSON.stringify({ ...record, actions: record.actions.slice(0, -1) }));
    const earlier = this.stored('earlier');
    store.files.delete('earlier');
    return isShown ? [earlier] : [stored, earlier];
  }

  all(phones: TestPhone[]): void {
    const { view, client } = this.#tv;
    expect(isEqual(omitBy(view, isUndefined), omitBy(client.view, isUndefined)), 'the screen has been told').toBe(true);
    if (view.party !== this.#savedParty) expect(this.#party.store.party).toEqual((this.#savedParty = view.party));
    if (view.presentation?.table !== undefined) {
      const { state, setup } = this.stored(view.match?.id);
      expect(isEqual([view.match?.state, view.match?.setup.players], [state, setup.players]), 'the screen agrees').toBe(
        true,
      );
    }
    if (view.presentation?.thumbs) this.#seen.push('race');

    const open = view.tables.filter(({ playing }) => playing);
    const inPlay = open.map(({ match }) => this.stored(match)).filter(({ turn }) => turn);
    const sitters = inPlay.flatMap((match) => this.sittersIn(match));
    expect(sitters.length, 'nobody sits at two tables').toBe(uniq(sitters).length);
    expect(inPlay.filter(({ real }) => !real).length, 'matches on screen').toBeLessThan(2);
    if (inPlay.length > 2) this.#seen.push('three tables');

    const known = new Map(open.map((table) => [table, this.#known(table)]));
    for (const [{ playing }, matches] of known) {
      const scores = playing?.sides.flatMap(({ score }) => score ?? []);
      const agrees = ({ setup, state, turn }: MatchView): boolean =>
        playing?.over === !turn && isEqual(scores, gameOf(setup).statistics.scores(state));
      expect(matches.some(agrees), 'a table agrees').toBe(true);
    }
    for (const phone of phones) this.#checkPhone(phone, known);
  }

  #checkPhone(phone: TestPhone, known: Map<TableView, MatchView[]>): void {
    const { panel } = phone;
    const person = this.#personOn(phone);
    for (const [drink] of JSON.stringify(panel).matchAll(/(?<=(?:ml|\sl) of )(?:beer|cider|wine)/g)) {
      // A line that was worded before a merge names the drink of one of the two.
      if (person?.merged.length === 0) expect(drink).toBe(person.drink);
      this.#seen.push('own drink');
    }
    const [table, [match, ...others] = []] =
      [...known].find(([, [first]]) => person && first && this.sittersIn(first).includes(person)) ?? [];
    const referees = this.#tv.view.phones.find(({ id }) => id === phone.client.id)?.referees;
    if (!match || others.length > 0 || (referees ?? table?.number) !== table?.number) return;
    const { setup, turn } = match;
    const titles = ['Paused', 'Watch the TV', 'Your turn', `${nameOf(setup, turn?.player ?? 0)}’s turn`];
    if (panel.controls.length === 0) expect(titles, 'a phone agrees').toContain(panel.title);
    const { match: shown, presentation } = this.#tv.view;
    if (shown?.id !== match.id || presentation?.revealed || shown.live) return;
    // The call of the step that is playing back reaches a phone no sooner than the TV.
    const coming = callOf(gameOf(setup), shown, ENGLISH)?.title;
    if (coming && coming !== presentation?.call?.title) expect(panel.detail?.split(/ · |\n/)[0]).not.toBe(coming);
    this.#seen.push('a result kept from a phone');
  }

  /** With nothing playing back, the stored matches are those that the room knows. */
  count(phone: TestPhone): void {
    const { party, tables } = this.#tv.view;
    const person = accepted(this.#personOn(phone));
    if (tables.some((table) => table.playing && !isEqual(this.#known(table), [this.stored(table.match)]))) return;
    const night = tonightOf(party);
    const count = this.#party.store.ledger
      .since(night.startedAt)
      .flatMap(([, entries]) => entries)
      .filter((entry) => findPerson(party, entry.person) === person && !entry.passed && !entry.undone);
    expect(phone.panel.detail).toBe(wordCount(person, night, count, ENGLISH));
  }

  contests(): void {
    const { queue, tournament } = this.#tv.view;
    const summaries = inOrder(this.#party.store.summaries);
    if (queue) expect(queue.line.results).toEqual(lineOf(queue.queue, summaries).results);
    if (tournament) expect(tournament.bracket).toEqual(bracketOf(tournament.tournament, summaries));
  }
}
