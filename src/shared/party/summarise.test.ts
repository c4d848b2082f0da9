import { describe, expect, it } from 'vitest';
import { isRefusal } from '../engine/rules.ts';
import type { MatchRecord } from '../engine/record.ts';
import { testMatch } from '../games/testing.ts';
import { sum } from '../lists.ts';
import { simulate } from '../games/simulate.ts';
import { scoreline } from './scoreline.ts';
import { summarise } from './summarise.ts';

const seated = testMatch('beer-die-seated', 4);
const standing = testMatch('beer-die-standing', 4, {}, [{ type: 'call', team: 0, guess: 'high', face: 6 }]);
const dropped = { type: 'throw', by: 0, result: 'dropped', defender: 2 };

function summary(record: MatchRecord): Exclude<ReturnType<typeof summarise>, { refused: string }> {
  const made = summarise(record);
  if (isRefusal(made)) throw new Error(made.refused);
  return made;
}

describe('a summary', () => {
  it('counts throws, points, plunks, faces and only the catches that name a defender', () => {
    const { parts, scores, faces, over } = summary(
      seated.record(
        dropped,
        { type: 'throw', result: 'caught', defender: 1 },
        { type: 'throw', result: 'caught' },
        { type: 'throw', result: 'plunk', cup: 0 },
        { type: 'spit', face: 3 },
      ),
    );
    expect(parts).toMatchObject([
      { throws: 1, points: 1, chances: 0 },
      { throws: 1, chances: 1, catches: 1 },
      { throws: 1, chances: 1, catches: 0 },
      { throws: 1, sinks: 1, chances: 0 },
    ]);
    expect(scores[0]).toBe(1);
    expect(faces).toEqual([0, 0, 1, 0, 0, 0]);
    expect(over).toBe(false);
  });

  it.each([
    ['catches but not drops', 'CdCd', 0],
    ['drops but not catches', 'cDcD', 0],
    ['every catch and one drop in three', 'CDCdCd', 0],
    ['all but one', 'CDCdCD', 5],
    ['half of each', 'CDcdCDcd', 4],
  ])('gives no catch rate from one-sided entries: naming %s', (_, throws, chances) => {
    // A capital names the defender.
    const actions = throws.split('').flatMap((letter) => [
      { type: 'overrule', thrower: 0 },
      { type: 'throw', result: /c/i.test(letter) ? 'caught' : 'dropped', ...(/[CD]/.test(letter) && { defender: 2 }) },
    ]);
    expect(summary(seated.record(...actions)).parts[2]?.chances).toBe(chances);
  });

  it('gives a sink to the tosser and a FIFA to the kicker', () => {
    const { parts, scores } = summary(
      standing.record(
        { type: 'toss', by: 0, landed: 'far', end: 'cup', cup: 2 },
        { type: 'toss', by: 1, landed: 'off', end: 'caught', fifa: { kicker: 3 } },
      ),
    );
    expect(parts).toMatchObject([{ sinks: 1, points: scores[0] }, { points: 0 }, { catches: 1 }, { points: 1 }]);
  });

  it('gives a substitute their own part, and someone who comes back their old one', () => {
    const zoe = { type: 'substitute', player: 0, name: 'Zoe', meta: { person: 'zoe' } };
    const again = { type: 'overrule', thrower: 0 };
    const back = { type: 'substitute', player: 0, name: 'Player 0' };
    const { parts } = summary(seated.record(dropped, zoe, again, dropped, back, again, dropped));
    expect(parts).toHaveLength(5);
    expect(parts[0]).toMatchObject({ throws: 2, points: 2 });
    expect(parts[0]).not.toHaveProperty('replaced');
    expect(parts[4]).toMatchObject({ person: 'zoe', side: 0, throws: 1, replaced: true });
  });

  it('gives a newcomer a seat of their own', () => {
    const { parts } = summary(
      testMatch('biscuit', 2).record({ type: 'join', name: 'Zoe', after: 0, meta: { person: 'zoe' } }),
    );
    expect(parts[2]).toMatchObject({ name: 'Zoe', person: 'zoe', side: 2 });
  });

  it('follows the table: an overruled score, a concession, an abandonment', () => {
    expect(summary(seated.record({ type: 'overrule', score: [2, 3] })).scores).toEqual([2, 3]);
    expect(summary(seated.record({ type: 'concede', player: 0 }))).toMatchObject({ over: true, winners: [1] });
    expect(summary(seated.record(dropped, { type: 'abandon' }))).toMatchObject({ over: true, winners: [] });
  });

  it('calls a match real by its first throw, whatever the dice are now', () => {
    expect(summary({ ...seated.record(dropped), meta: { real: false } }).real).toBe(true);
    expect(summary({ ...seated.record({ ...dropped, meta: { plays: [] } }), meta: { real: true } }).real).toBe(false);
  });

  it('knows bots, and has a face for each roll of Bembel', () => {
    const record = simulate('bembel', 'summary');
    if (isRefusal(record)) throw new Error(record.refused);
    const { parts, faces, winners, scores, real } = summary(record);
    expect(real).toBe(false);
    expect(parts.every(({ bot }) => bot)).toBe(true);
    expect(sum(parts.map(({ throws }) => throws))).toBe(sum(faces));
    expect(winners.map((side) => scores[side])).toEqual([Math.max(...scores)]);
  });

  it('is refused for a record that breaks the rules', () => {
    expect(summarise(seated.record({ type: 'spit', face: 1 }))).toHaveProperty('refused');
  });
});

it('a scoreline has the start, each change and the end', () => {
  const caught = { type: 'throw', result: 'caught' };
  expect(scoreline(seated.record(dropped, caught, { type: 'overrule', score: [1, 2] }, caught))).toEqual([
    { throws: 0, scores: [0, 0] },
    { throws: 1, scores: [1, 0] },
    { throws: 2, scores: [1, 2] },
    { throws: 3, scores: [1, 2] },
  ]);
});
