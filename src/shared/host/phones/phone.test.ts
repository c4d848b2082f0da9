import { describe, expect, test } from 'vitest';
import { timeInBeat } from '../../games/beer-die/beats.ts';
import { POWER_MARKS } from '../../games/beer-die/rally/aim.ts';
import { GAME_IDS, judge } from '../../games/index.ts';
import { botSetup } from '../../match/seats.ts';
import { bot, TestParty } from '../testing.ts';

const FOUR = ['Ann', 'Ben', 'Cleo', 'Dev'];
const swipe = { heading: 0.2, length: POWER_MARKS.cups };

describe('naming', () => {
  test('a name is picked or typed, and goes to the first phone that asks', async () => {
    const party = await TestParty.open();
    party.tv.send({ type: 'add-people', names: ['Ann', 'Ben'] });
    const [first, second] = [party.phone(), party.phone()];
    expect(first.labels).toEqual(['Your name', 'Ann', 'Ben']);
    const late = second.hold('Ann');
    first.press('Ann');
    late();
    second.press('Your name', { text: '  ' });
    expect(second.labels).toEqual(['Your name', 'Ben']);
    second.press('Your name', { text: ' ben ' })();
    expect([first, second].map(({ panel }) => panel.holder.name)).toEqual(['Ann', 'Ben']);
    expect(party.store.party.people).toHaveLength(2);
  });

  test('a name whose phone is here means a namesake, until that phone leaves', async () => {
    const party = await TestParty.open();
    const ann = party.phone('Ann');
    expect(party.phone('Ann').panel.holder.name).toBe('Ann (2)');
    ann.client.leave();
    expect(party.phone().labels).toEqual(['Your name', 'Ann']);
  });

  test('a phone follows its holder through a merge', async () => {
    const party = await TestParty.open();
    const { tv } = party;
    tv.start('bembel', ['Ann', 'Ben']);
    const annie = party.phone('Annie');
    tv.send({ type: 'merge-people', from: tv.idOf('Annie'), into: tv.idOf('Ann') });
    expect(annie.panel).toMatchObject({ holder: { name: 'Ann' }, title: 'Your turn' });
  });
});

describe('a guest', () => {
  /** Four bots are playing, and Ann and Ben are looking on. */
  async function lookOn(game: string) {
    const party = await TestParty.open();
    party.tv.start(game, botSetup(game).players);
    return { party, tv: party.tv, ann: party.phone('Ann'), ben: party.phone('Ben') };
  }

  test.each(['between throws', 'during a throw'])(
    'gets one seat, and is first to it, of presses that cross %s',
    async (when) => {
      const { party, tv, ann, ben } = await lookOn('beer-die-seated');
      if (when === 'during a throw') party.clock.until(() => !tv.presentation.revealed);
      const presses = [
        ann.hold('Take over from Hops'),
        ben.hold('Take over from Hops'),
        ann.hold('Take over from Barley'),
      ];
      for (const send of presses) send();
      party.ready();
      expect(tv.names).toEqual(['Ann', 'Barley', 'Pip', 'Malt']);
      expect(party.notices).toEqual([]);
    },
  );

  test('sees no change before the TV has shown the end of the match', async () => {
    const { party, tv, ann } = await lookOn('beer-die-seated');
    party.clock.until(() => tv.match.outcome);
    expect(ann.panel.title).toMatch(/’s turn$/);
    expect(ann.labels).toHaveLength(4);
    party.ready();
    expect(ann.panel).toMatchObject({ title: expect.stringMatching(/^Won by/), controls: [] });
  });

  test('who has left Biscuit can pull up a chair again', async () => {
    const { tv, ann } = await lookOn('biscuit');
    ann.press('Pull up a chair')();
    expect([tv.names.length, ann.labels]).toEqual([5, []]);
    tv.enter({ type: 'leave', player: 4 });
    expect(ann.labels).toContain('Pull up a chair');
  });

  test('takes a seat that is nobody’s at a real table', async () => {
    const party = await TestParty.open();
    party.tv.start('beer-die-seated', FOUR.with(0, 'Player 1'), { real: true });
    const ann = party.phone('Ann');
    expect(ann.labels).toEqual(['Take over from Player 1']);
    ann.press('Take over from Player 1');
    expect(party.tv.presentation.call.title).toBe('Ann comes on');
  });
});

describe('a player', () => {
  test.each(GAME_IDS)('plays %s with nobody at the TV', async (game) => {
    const party = await TestParty.open();
    const phones = FOUR.map((name) => party.phone(name));
    const id = party.tv.start(game, FOUR);
    const pressed = new Set();
    while (party.tv.match.turn && party.tv.match.step < 40) {
      const phone = phones.find(
        ({ panel: { controls } }) => controls[0] && !/Catch|Kick|Block/.test(controls[0].label),
      );
      phone?.press(phone.labels.at(-1), { swipe });
      if (phone) pressed.add(phone);
      else expect(party.clock.next()).toBe(true);
    }
    expect(pressed.size).toBe(4);
    expect(judge(party.store.record(id))).not.toHaveProperty('refused');
  });

  test('is sent the same panel after a reload, and a swipe that is sent twice counts once', async () => {
    const party = await TestParty.open();
    const ann = party.phone('Ann');
    party.tv.start('bembel', ['Ann', bot('Hops')]);
    const { panel } = ann;
    ann.panel = undefined;
    ann.client.connect();
    expect(ann.panel).toEqual(panel);
    const again = ann.press('Swipe to roll', { swipe });
    party.ready();
    const { actions } = party;
    again();
    expect(party.actions).toEqual(actions);
    expect(actions[0].meta.plays).toMatchObject([{ flick: { heading: 0.2 } }]);
  });

  test('can use the practice table, which is not saved', async () => {
    const party = await TestParty.open();
    const { tv } = party;
    const [ann, ben] = [party.phone('Ann'), party.phone('Ben')];
    const seat = { name: 'Ann', meta: { person: tv.idOf('Ann') } };
    tv.start('beer-die-seated', botSetup('').players.with(0, seat), { practice: true });
    expect(ben.labels).toEqual([]);
    ann.press('Swipe to toss', { swipe });
    expect([tv.match.step, party.store.files.size]).toEqual([1, 0]);
  });
});

describe('a catch', () => {
  /** Plays on until a toss is on its way to Ann. */
  async function incoming(delayMs = 0) {
    const party = await TestParty.open();
    const { tv, clock } = party;
    const ann = party.phone('Ann');
    ann.client.setLink({ delayMs });
    tv.start('beer-die-seated', botSetup('').players.with(0, { name: 'Ann' }), { options: { target: 99 } });
    const chance = () => tv.match.animation.chances.at(-1);
    const timeShown = () =>
      timeInBeat(
        tv.match.animation,
        tv.presentation.timing.beat,
        (clock.now() - tv.presentation.timing.startedAt) / 1000,
      );
    function nextToss() {
      while (!ann.labels.includes('Catch!') || timeShown() >= chance().opens) {
        if (ann.labels.length > 0 && !tv.match.live) ann.press(ann.labels[0], { swipe });
        else clock.next();
      }
    }
    function asRingCloses() {
      while (tv.match.live && timeShown() < chance().time) clock.pass(5);
    }
    nextToss();
    return { party, tv, clock, ann, nextToss, asRingCloses };
  }

  test.each([0, 400])('that is made in time counts, though it takes %i ms to arrive', async (lagMs) => {
    const { party, clock, ann, nextToss, asRingCloses } = await incoming(lagMs);
    const isCaught = () => party.actions.some(({ result, defender }) => result === 'caught' && defender === 0);
    for (let tosses = 0; tosses < 8 && !isCaught(); tosses++) {
      nextToss();
      const send = ann.hold('Catch!', { lagMs });
      asRingCloses();
      clock.pass(lagMs);
      send();
    }
    expect(isCaught()).toBe(true);
  });

  test('costs nothing if it is tapped before the ring shows, and the button comes back', async () => {
    const { tv, ann } = await incoming();
    const [{ id }, { step }] = [ann.control('Catch!'), tv.match];
    ann.press('Catch!');
    expect(tv.match.step).toBe(step);
    expect(ann.control('Catch!').id).not.toBe(id);
  });

  test('cannot be skipped, and waits out a pause', async () => {
    const { tv, clock, ann } = await incoming();
    const { step } = tv.match;
    tv.send({ type: 'skip', step });
    tv.cover(true);
    expect(ann.labels).toEqual([]);
    clock.pass(60_000);
    tv.cover(false);
    expect([tv.match.step, ann.labels]).toEqual([step, ['Catch!']]);
  });
});
