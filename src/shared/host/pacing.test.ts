import { describe, expect, test } from 'vitest';
import { judge } from '../games/index.ts';
import { bot, TestParty } from './testing.ts';

const BOTS = [bot('Hops'), bot('Pip')];

async function bembel(players: unknown[] = ['Ann', 'Ben'], terms = {}) {
  const party = await TestParty.open();
  const id = party.tv.start('bembel', players, { options: { cans: 1 }, ...terms });
  return { party, id, tv: party.tv, clock: party.clock };
}

test('a roll is saved at once, and known only once it has been played back', async () => {
  const { party, tv } = await bembel();
  const ben = party.phone('Ben');
  const before = ben.panel;
  tv.press('Swipe to roll');
  expect(party.actions).toHaveLength(1);
  expect(tv.presentation).toMatchObject({
    revealed: false,
    ready: false,
    prompt: undefined,
    call: { title: 'Who starts?' },
  });
  expect(ben.panel).toBe(before);
  party.ready();
  expect(tv.presentation.call.title).toBe(`Ann rolls ${party.actions[0].dice[0]}`);
  expect(ben.panel).toMatchObject({ title: 'Your turn', turn: expect.any(String) });
});

test('a skip ends the playback and does nothing else, and a stale one does nothing', async () => {
  const { party, tv } = await bembel();
  tv.press('Swipe to roll');
  const skip = { type: 'skip', step: tv.match.step } as const;
  tv.send(skip, skip);
  expect([tv.presentation.ready, party.actions.length]).toEqual([true, 1]);
  tv.press('Swipe to roll');
  tv.send(skip);
  expect(tv.presentation.ready).toBe(false);
});

test('a page over the match, or another table on the TV, pauses it where it is', async () => {
  const { party, tv, clock } = await bembel();
  const ben = party.phone('Ben');
  tv.press('Swipe to roll');
  const { ms } = tv.presentation.timing;
  clock.pass(100);
  tv.cover(true);
  clock.pass(60_000);
  tv.send({ type: 'show' });
  tv.cover(false);
  clock.pass(60_000);
  expect(ben.panel).toMatchObject({ title: 'Paused', controls: [] });
  tv.send({ type: 'show', table: 1 });
  clock.pass(ms - 101);
  expect(tv.presentation.revealed).toBe(false);
  clock.pass(2);
  expect(ben.labels).toEqual(['Swipe to roll']);
});

test('play goes on with no screen, and leaves no timer behind', async () => {
  const { party, id, tv, clock } = await bembel(['Ann', bot('Hops')]);
  const ann = party.phone('Ann');
  tv.client.leave();
  while (!ann.panel.title.startsWith('Won by')) {
    clock.until(() => ann.labels.length > 0 || ann.panel.title.startsWith('Won by'));
    if (ann.labels.length > 0) ann.press(ann.labels[0]);
  }
  expect(judge(party.store.record(id))).toMatchObject({ over: true });
  clock.pass(12_000);
  expect(clock.timers.size).toBe(0);
});

test('bots take their time by the chosen speed, and play the same match at any', async () => {
  async function play(speed: string, reducedMotion = false) {
    const party = await TestParty.open();
    const { tv, clock } = party;
    const start = clock.now();
    tv.send({ type: 'set-screen', covered: false, speed, reducedMotion });
    tv.start('bembel', BOTS, { options: { cans: 1 } });
    party.ready();
    return { ms: clock.now() - start, actions: party.actions };
  }
  const [normal, brisk, top, still] = await Promise.all([
    play('normal'),
    play('brisk'),
    play('top'),
    play('normal', true),
  ]);
  expect(normal.ms / normal.actions.length).toBeGreaterThan(1000);
  expect(brisk.ms / normal.ms).toBeCloseTo(0.5);
  expect(top.ms).toBe(10 * top.actions.length);
  expect(still.ms).toSatisfy((ms) => ms > top.ms && ms < normal.ms);
  for (const { actions } of [brisk, top, still]) expect(actions).toEqual(normal.actions);
});

test('an undone roll comes back the same, after a restart too', async () => {
  const { party } = await bembel(['Ann', bot('Hops')]);
  const play = () => {
    party.tv.press(party.tv.labels[0]);
    party.ready();
  };
  for (let presses = 0; presses < 12; presses++) play();
  const played = party.actions;
  party.tv.send({ type: 'undo' });
  expect(party.actions.length).toBeLessThan(played.length);
  (await party.restart()).send({ type: 'show', table: 1 });
  play();
  expect(party.actions).toEqual(played);
});

test('where only bots have played, they wait for the word after an undo', async () => {
  const { party, tv, clock } = await bembel(BOTS);
  clock.until(() => party.actions.length === 3);
  tv.send({ type: 'undo' });
  clock.pass(60_000);
  expect(party.actions).toHaveLength(2);
  tv.send({ type: 'skip', step: tv.match.step });
  expect(party.actions).toHaveLength(3);
});

test('a tie can be rolled off', async () => {
  const { party, tv } = await bembel(BOTS);
  for (party.ready(); tv.match.outcome.winners.length < 2; party.ready())
    tv.send({ type: 'rematch', match: tv.match.id });
  tv.press('Roll off for it');
  party.ready();
  expect(tv.match.outcome.winners).toHaveLength(1);
});

test('a demo saves nothing, and can be played again', async () => {
  const { party, id, tv } = await bembel(BOTS, { demo: true });
  party.ready();
  tv.send({ type: 'rematch', match: id });
  expect([tv.match.turn !== undefined, party.store.files.size]).toEqual([true, 0]);
  tv.send({ type: 'leave' });
  expect(party.clock.timers.size).toBe(0);
});

test('a stored match is watched step by step or by itself, and stays as it is', async () => {
  const { party, id, tv, clock } = await bembel(BOTS);
  party.ready();
  const files = new Map(party.store.files);
  tv.send({ type: 'watch', match: id }, { type: 'skip', step: 0 });
  clock.pass(60_000);
  expect(tv.match.replay.at).toBe(1);
  tv.send({ type: 'undo' }, { type: 'run-replay', running: true });
  party.ready();
  tv.send({ type: 'rematch', match: tv.match.id });
  expect(tv.match.outcome).toBeDefined();
  expect(party.store.files).toEqual(files);
});

describe('a stand-in', () => {
  test('takes the turn of a phone that has slept for 20 seconds', async () => {
    const { party, clock } = await bembel();
    const [ann, ben] = [party.phone('Ann'), party.phone('Ben')];
    ann.sleep();
    clock.pass(19_999);
    expect(party.actions).toEqual([]);
    clock.pass(60_000);
    expect(party.actions).toMatchObject([{ type: 'roll', meta: { automatic: true } }]);
    expect(ben.panel.title).toBe('Your turn');
  });

  test('stays away if the phone wakes, during a pause, and from a real table', async () => {
    const { party, tv, clock } = await bembel();
    const ann = party.phone('Ann');
    const changes = [
      () => ann.client.connect(),
      () => tv.cover(true),
      () => (tv.cover(false), tv.send({ type: 'change-dice', real: true })),
    ];
    for (const change of changes) {
      ann.sleep();
      clock.pass(15_000);
      change();
      clock.pass(60_000);
    }
    expect(party.actions).toEqual([]);
  });
});
