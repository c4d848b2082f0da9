// A night of random intents, presses and restarts, checked after each.
import { countBy, isEqual, omit } from 'es-toolkit';
import { expect } from 'vitest';
import type { Setup } from '../engine/record.ts';
import type { AnyAction } from '../engine/rules.ts';
import { GAME_IDS } from '../games/index.ts';
import { range } from '../lists.ts';
import { isArrival } from '../match/seats.ts';
import { TEAM_GAMES } from '../party/contest.ts';
import { whoIsHere } from '../party/party.ts';
import type { Person } from '../party/person.ts';
import { FORMATS } from '../party/tournament.ts';
import { pick, seeded, type Random } from '../random.ts';
import { screenIntentSchema, type ScreenIntent } from './intents.ts';
import { NightChecks } from './night-checks-testing.ts';
import { bot, TestParty, type TestPhone, type TestScreen } from './testing.ts';

const GUESTS = 'Ann Ben Cleo Dev Eve Finn Gus Hal Ida Jo Kim Lou Max Nia Oli Pat Ray Sam Tom Uma'.split(' ');
const QUICK: Record<string, Record<string, number>> = {
  bembel: { cans: 1 },
  'beer-die-seated': { target: 2, margin: 1 },
  'beer-die-standing': { target: 3, margin: 1 },
};

class RandomNight {
  /** What the night has got to, once for each time. */
  readonly seen: string[] = [];
  readonly #party: TestParty;
  readonly #random: Random;
  readonly #checks: NightChecks;
  #phones: TestPhone[] = [];
  /** Presses that are still on their way, or may be sent again. */
  #late: { phone: TestPhone; control: string; send: () => void }[] = [];
  #chosen: ScreenIntent[] = [];

  constructor(party: TestParty, seed: string) {
    this.#party = party;
    this.#random = seeded(seed, 'night');
    this.#checks = new NightChecks(party, this.seen);
  }

  async play(steps: number): Promise<void> {
    this.#tv.send({ type: 'add-people', names: GUESTS }, { type: 'add-table' }, { type: 'add-table' });
    for (const { id } of this.#people)
      this.#send({ type: 'edit-person', person: id, change: { drink: this.#any(['beer', 'cider', 'wine', 'none']) } });
    this.#bringPhones();
    const moves: [weight: number, move: () => unknown][] = [
      [30, () => this.#choose()],
      [30, () => this.#press()],
      [12, () => this.#wait()],
      [4, () => this.#start()],
      [3, () => this.#runContests()],
      [6, () => this.#runScreen()],
      [6, () => this.#referee()],
      [5, () => this.#repeat()],
      [3, () => this.#runPhones()],
      [2, () => this.#runParty()],
      [1, () => this.#restart()],
    ];
    const bag = moves.flatMap(([weight, move]) => range(weight).map(() => move));
    for (let step = 0; step < steps; step++) {
      await this.#any(bag)();
      this.#checks.all(this.#phones);
    }
    this.#goHome();
  }

  get #tv(): TestScreen {
    return this.#party.tv;
  }

  get #people(): Person[] {
    return this.#tv.view.party.people;
  }

  get #table(): number {
    return this.#any(this.#tv.view.tables).number;
  }

  #any<const Item>(items: readonly Item[]): Item {
    return pick(this.#random, items);
  }

  #chance(odds: number): boolean {
    return this.#random() < odds;
  }

  #shuffled<Item>(items: Item[]): Item[] {
    const places = new Map(items.map((item) => [item, this.#random()]));
    return items.toSorted((one, other) => Number(places.get(one)) - Number(places.get(other)));
  }

  #send(intent: ScreenIntent): void {
    const before = this.#checks.disk();
    const refusal = this.#tv.client.send(screenIntentSchema.parse(intent));
    if (refusal) this.seen.push(/is playing at|Only one match/.exec(refusal.refused)?.[0] ?? 'refusal');
    else if (!isEqual(before, this.#checks.disk())) this.seen.push(intent.type);
  }

  #bringPhones(): void {
    this.#phones = this.#people.slice(0, 9).map(({ name }, index) => this.#party.phone(name, [1, 2, 3][index]));
  }

  #start(): void {
    const { tables, match } = this.#tv.view;
    if (match && !match.turn && this.#chance(0.3)) return this.#send({ type: 'rematch', match: match.id });
    const stored = [...this.#party.store.files.keys()];
    if (stored.length > 0 && this.#chance(0.15))
      return this.#send({ type: this.#any(['resume', 'resume', 'watch']), match: this.#any(stored) });
    const [game, real] = [this.#any([...GAME_IDS, 'biscuit']), this.#chance(0.5)];
    const busy = tables.flatMap((table) =>
      table.playing && this.#chance(0.9) ? this.#checks.sittersIn(this.#checks.stored(table.match)) : [],
    );
    const free = this.#people.filter((person) => !busy.includes(person));
    const people = this.#chance(0.5) ? free : this.#shuffled(free);
    const players = range(TEAM_GAMES.includes(game) ? 4 : this.#any([2, 3])).map((seat): Setup['players'][number] => {
      if (this.#chance(0.3) && !real) return bot(`Bot ${seat}`);
      return { name: (this.#chance(0.9) && people[seat]?.name) || `Player ${seat + 1}` };
    });
    this.#send({ type: 'start', setup: { game, players, options: QUICK[game], meta: { real } } });
  }

  #choose(): void {
    const { presentation } = this.#tv.view;
    if (!presentation) return this.#send({ type: 'show', table: this.#table });
    if (!presentation.prompt && !this.#tv.match.turn) return this.#chance(0.5) ? this.#start() : this.#runContests();
    const open = this.#chance(0.93) ? presentation.prompt : presentation.asides;
    if (!open?.choices.length) return this.#wait();
    const choice = this.#any(open.choices);
    if (open.keypad && this.#chance(0.5)) return this.#send({ type: 'press-key', key: open.choices.indexOf(choice) });
    const aim = { across: 0, arc: 0.7, power: this.#random() };
    const answer = { text: this.#any(GUESTS), values: choice.label === 'Swipe to toss' ? { aim } : undefined };
    const intent: ScreenIntent = { type: 'choose', prompt: open.id, choice: choice.id, answer };
    const before = [this.#checks.disk(), this.#tv.view];
    this.#send(intent);
    const after = [this.#checks.disk(), this.#tv.view];
    this.#send(intent);
    expect(isEqual([this.#checks.disk(), this.#tv.view], after), 'a repeated choice').toBe(true);
    if (!isEqual(before[0], after[0])) this.#chosen.push(intent);
  }

  #press(): void {
    // An offer of a seat stays open for long, and is seldom taken.
    const asked = this.#phones.filter(({ labels: [first] }) => first && !/^(Pull up|Take over)/.test(first));
    if (asked.length === 0 && this.#chance(0.7)) return this.#choose();
    const phone = this.#any(asked.length > 0 && this.#chance(0.85) ? asked : this.#phones);
    const { controls, extras } = phone.panel;
    const { id: control, label } = this.#any(
      controls.length > 0 && this.#chance(0.9) ? controls : [...controls, ...extras],
    );
    const swipe = { heading: this.#random() - 0.5, length: 0.5 + this.#random() / 2 };
    const press = {
      control,
      swipe,
      text: this.#any(GUESTS),
      shownMs: 900 * this.#random(),
      lagMs: 300 * this.#random(),
    };
    const send = (): void => this.#checks.press(phone, control, () => phone.client.send(press));
    this.#late = [...this.#late.slice(-20), { phone, control, send }];
    if (this.#chance(0.1)) return;
    send();
    this.seen.push(label.replace(/(?<=^Take over).*/, ''));
    if (label === 'My count') this.#checks.count(phone);
    if (control.includes('/key/')) return;
    const after = this.#checks.disk();
    send();
    expect(this.#checks.disk(), `a repeated ${label}`).toEqual(after);
  }

  #repeat(): void {
    if (this.#late.length > 0) this.#any(this.#late).send();
    if (this.#chosen.length === 0) return;
    const before = this.#checks.disk();
    this.#send(this.#any(this.#chosen.slice(-5)));
    expect(this.#checks.disk(), 'a stale choice').toEqual(before);
  }

  #wait(): void {
    const { clock } = this.#party;
    const end = clock.now() + this.#any([300, 1500, 4000, 4000, 21_000]);
    while (clock.next(end)) this.#checks.all(this.#phones);
    clock.pass(end - clock.now());
  }

  #referee(): void {
    const { match, presentation } = this.#tv.view;
    if (!match) return;
    const player = this.#any(range(match.setup.players.length));
    const name = this.#any([...GUESTS, 'Zed', 'Zedd']);
    const actions = (this.#tv.client.record?.actions ?? []) as AnyAction[];
    const index = Math.floor(this.#random() * actions.length);
    const arrival = actions.findLastIndex(isArrival);
    const correct = (at: number, action?: AnyAction): ScreenIntent => ({
      type: 'correct',
      step: match.step,
      correction: { index: at, action: action && omit({ ...action, ...(isArrival(action) && { name }) }, ['meta']) },
      dropMisfits: true,
    });
    this.#send(
      this.#any<ScreenIntent>([
        { type: 'undo' },
        { type: 'undo' },
        { type: 'redo' },
        { type: 'enter', action: { type: 'substitute', player, name } },
        { type: 'enter', action: this.#chance(0.7) ? { type: 'concede', player } : { type: 'abandon' } },
        { type: 'change-dice', real: !match.real },
        { type: 'pass', player: presentation?.round?.servings[0]?.player ?? player },
        correct(index, actions[index + 1]),
        correct(Math.max(arrival, 0), actions[arrival]),
      ]),
    );
    if (match.canUndo && this.#chance(0.2)) for (const type of ['undo', 'redo'] as const) this.#send({ type });
  }

  #runScreen(): void {
    const speed = this.#any(['normal', 'brisk', 'top']);
    this.#send(
      this.#any<ScreenIntent>([
        { type: 'show', table: this.#table },
        { type: 'show', table: this.#chance(0.7) ? this.#table : undefined },
        { type: 'skip', step: this.#tv.view.match?.step ?? 0 },
        { type: 'set-screen', covered: this.#chance(0.15), speed, reducedMotion: this.#chance(0.1) },
        { type: 'set-buttons', players: [0, 1, 2] },
        this.#any<ScreenIntent>([{ type: 'back' }, { type: 'encore' }, { type: 'run-replay', running: true }]),
        this.#chance(0.5) ? { type: 'leave' } : { type: 'back' },
      ]),
    );
  }

  #runContests(): void {
    const of = this.#any(['queue', 'tournament']);
    const { party, [of]: contest } = this.#tv.view;
    if (contest?.next) return this.#send({ type: 'play-next', of, match: contest.next.fixture.match });
    if (contest) return this.#send(this.#chance(0.1) ? { type: `end-${of}` } : { type: 'show', table: this.#table });
    const ids = this.#shuffled(whoIsHere(party)).map(({ id }) => id);
    const teams = range(4)
      .map((team) => ids.slice(2 * team, 2 * team + 2))
      .filter(({ length }) => length > 0);
    const game = this.#any(TEAM_GAMES);
    const terms = { game, real: this.#chance(0.8), options: QUICK[game] ?? {}, ages: [] };
    this.#send(
      of === 'queue'
        ? { type: 'begin-queue', terms, teams }
        : { type: 'begin-tournament', terms, teams, format: this.#any(FORMATS) },
    );
  }

  #runParty(): void {
    const [person, other] = [this.#any(this.#people).id, this.#any(this.#people).id];
    this.#send(
      this.#any<ScreenIntent>([
        { type: 'merge-people', from: person, into: other },
        { type: 'set-presence', people: [person], presence: this.#any(['here', 'out', 'home']) },
        { type: 'edit-person', person, change: { limit: this.#any([0.1, 0.5, 0]) || undefined } },
        { type: 'set-dry', dry: this.#chance(0.3) },
        { type: 'add-table' },
        { type: 'remove-table', table: this.#table },
        { type: 'withdraw', team: 'team-2', withdrawn: this.#chance(0.5) },
      ]),
    );
  }

  #runPhones(): void {
    const phone = this.#any(this.#phones);
    const { client } = phone;
    this.#any([
      () => phone.sleep(),
      () => client.connect(),
      () => client.setLink({ delayMs: 400 }),
      () => this.#send({ type: 'set-referee', phone: client.id, table: this.#chance(0.7) ? this.#table : undefined }),
      () => {
        client.leave();
        this.#phones = this.#phones.with(this.#phones.indexOf(phone), this.#party.phone());
        this.#late = this.#late.filter((press) => press.phone !== phone);
      },
    ])();
  }

  async #restart(): Promise<void> {
    const places = (): unknown =>
      this.#tv.view.tables.map(({ number, match, playing }) => [number, match, playing?.game]);
    const before = [places(), this.#checks.disk()];
    await this.#party.restart();
    expect([places(), this.#checks.disk()]).toEqual(before);
    this.#checks.all(this.#phones);
    this.#late = [];
    this.#bringPhones();
    this.seen.push('restart');
  }

  /** Once the tables are cleared, only a phone's last whisper may still be timed. */
  #goHome(): void {
    const { clock, store } = this.#party;
    for (const { number } of this.#tv.view.tables) this.#tv.send({ type: 'show', table: number }, { type: 'leave' });
    expect(clock.timers.size).toBeLessThanOrEqual(this.#phones.length + 5);
    clock.pass(6000);
    expect(clock.timers.size).toBe(0);
    this.#checks.contests();
    for (const { game, over, real, fixture } of store.summaries)
      if (over)
        this.seen.push(`end of ${game}`, real ? 'real end' : 'simulated end', ...(fixture ? ['end of a fixture'] : []));
    for (const action of store.records.flatMap(({ actions }) => actions))
      if (isArrival(action)) this.seen.push(`stored ${action.type}`);
  }
}

/** What a run must reach, or its checks would prove little. */
export const MOMENTS = [
  ...GAME_IDS.map((game) => `end of ${game}`),
  [
    'real end',
    'simulated end',
    'end of a fixture',
    'three tables',
    'restart',
    'race',
    'stored join',
    'stored substitute',
  ],
  ['is playing at', 'Only one match', 'a result kept from a phone', 'own drink', 'refereeing'],
  ['begin-queue', 'begin-tournament', 'play-next', 'merge-people', 'undo', 'redo', 'correct', 'pass', 'change-dice'],
  ['Swipe to roll', 'Swipe to toss', 'Catch!', 'Thumb up!', 'Take over', 'Undo', 'My count', 'Join the queue'],
].flat();

/** Returns how often the nights reached each kind of moment. */
export async function playNights(seeds: string[], steps: number): Promise<Record<string, number>> {
  let seen: string[] = [];
  for (const seed of seeds) {
    const night = new RandomNight(await TestParty.open(seed), seed);
    await night.play(steps).catch((cause: unknown) => {
      throw new Error(`The night with the seed "${seed}" went wrong`, { cause });
    });
    seen = seen.concat(night.seen);
  }
  return countBy(seen, (moment) => moment);
}
