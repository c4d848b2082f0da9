import { describe, expect, test } from 'vitest';
import { accepted } from '../../testing.ts';
import { range, sum } from '../../../lists.ts';
import type { Level } from '../../../match/seats.ts';
import { seeded } from '../../../random.ts';
import { actionSchema as seatedAction } from '../seated/types.ts';
import { actionSchema as standingAction } from '../standing/types.ts';
import { notOn, teamOf } from '../teams.ts';
import { botAim, reachFor, type Reflexes } from './bots.ts';
import { factsOf } from './facts.ts';
import { HAND_SPEED, nearestTo } from './hands.ts';
import { watched } from './pace.ts';
import { BOTH_GAMES, hostOf, MEDIUM, playOut, seatedState, standingState, throwOnce } from './testing.ts';
import type { BeerDie, Defence } from './testing.ts';

const SEED = process.env.PLUNK_SEED ?? 'held-out';
const MATCHES = Number(process.env.PLUNK_MATCHES ?? 200);

/** Someone new to the arrow keys, who lets go of each about 0.07 s early or late. */
const NEWCOMER: Reflexes = { reaction: 0.35, place: 0.07 * HAND_SPEED, timing: 0.13 };

const newcomers: Defence = (rally, chance, random) =>
  ['missed', 'caught'].includes(rally.attempts.at(-1)?.result ?? '')
    ? undefined
    : reachFor(rally, chance, accepted(nearestTo(rally.near, chance)), NEWCOMER, random);

interface Tally {
  sunk: boolean;
  plinked: boolean;
  dropped: boolean;
}

function tallyOf(game: BeerDie, recorded: unknown): Tally[] {
  if (game === 'beer-die-seated') {
    const action = seatedAction.parse(recorded);
    if (action.type !== 'throw') return [];
    const sunk = action.result === 'plunk';
    return [{ sunk, plinked: !sunk && Boolean(action.plinks), dropped: action.result === 'dropped' }];
  }
  const action = standingAction.parse(recorded);
  if (action.type !== 'toss') return [];
  const sunk = action.end === 'cup' && notOn(teamOf(action.by ?? 0), action.cup);
  const dropped = action.landed === 'far' && action.end === 'dropped';
  return [{ sunk, plinked: !sunk && Boolean(action.tink), dropped }];
}

const percent = <Item>(items: Item[], holds: (item: Item) => boolean): number =>
  (100 * items.filter(holds).length) / items.length;

function report(title: string, figures: Record<string, number>): void {
  const each = Object.entries(figures).map(([name, figure]) => `${name} ${figure.toFixed(1)}`);
  process.stdout.write(`${title}: ${each.join(', ')}\n`);
}

function expectWithin(figure: number, least: number, most: number): void {
  expect(figure).toBeGreaterThanOrEqual(least);
  expect(figure).toBeLessThanOrEqual(most);
}

describe.each(BOTH_GAMES)('%s', (game) => {
  test('medium bots play a balanced game', () => {
    const throws = range(MATCHES)
      .flatMap((match) => playOut(hostOf(game, `${SEED}-${match}`, MEDIUM)).record.actions)
      .flatMap((action) => tallyOf(game, action));
    const figures = {
      'sunk %': percent(throws, ({ sunk }) => sunk),
      'plinked %': percent(throws, ({ plinked }) => plinked),
      'dropped %': percent(throws, ({ dropped }) => dropped),
      'throws a match': throws.length / MATCHES,
    };
    report(`${game}, ${MATCHES} matches`, figures);
    expectWithin(figures['sunk %'], 2, 8);
    expectWithin(figures['plinked %'], 5, 100);
    expectWithin(figures['dropped %'], 15, 40);
    expectWithin(figures['throws a match'], 20, 90);
  });

  test('hard bots beat easy ones, from either end', () => {
    const won = percent(range(MATCHES), (match) => {
      const levels = range(4).map((player): Level => (teamOf(player) === match % 2 ? 'hard' : 'easy'));
      const { outcome } = playOut(hostOf(game, `${SEED}-duel-${match}`, levels)).view;
      return levels[accepted(outcome?.winners[0])] === 'hard';
    });
    report(`${game}, ${MATCHES} matches`, { 'hard beats easy %': won });
    expectWithin(won, 85, 100);
  });

  test('a modelled newcomer catches about half of the ordinary throws', () => {
    const state = game === 'beer-die-seated' ? seatedState() : standingState();
    const ordinary = range(MATCHES * 10)
      .map((each) => {
        const aim = botAim(state, 0, 'medium', seeded(SEED, 'aim', each));
        return throwOnce(state, { type: 'toss', aim }, `${SEED}-${each}`, newcomers).rally;
      })
      .filter(({ chances }) => chances[0]?.kind === 'catch');
    const figures = {
      'caught %': percent(ordinary, (rally) => factsOf(rally).catches.length > 0),
      'cleanly %': percent(ordinary, ({ attempts }) => attempts[0]?.result === 'caught'),
      'seconds watched': sum(ordinary.map((rally) => watched(rally, rally.until))) / ordinary.length,
    };
    report(`${game}, a newcomer, ${ordinary.length} throws`, figures);
    expectWithin(figures['caught %'], 40, 60);
    expectWithin(figures['seconds watched'], 3, 4);
  });
});
