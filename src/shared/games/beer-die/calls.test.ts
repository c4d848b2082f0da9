import { expect, test } from 'vitest';
import { replay } from '../../engine/referee.ts';
import { ENGLISH } from '../../text/index.ts';
import { GAMES } from '../registry.ts';
import { testMatch } from '../testing.ts';

const players = ['Ann', 'Ben', 'Cleo', 'Dev'].map((name) => ({ name }));

function said(game, actions) {
  const record = { ...testMatch(game, 4).record(...actions), players };
  const { rules, call } = GAMES[game];
  let events = [];
  const { state } = replay(rules, record, (entry) => (events = entry.events));
  const { title, detail, rule } = call({ setup: record, state, events, allowed: [] }, ENGLISH);
  return `${title} | ${detail} | ${rule}`;
}

const seated = (...throws) =>
  said(
    'beer-die-seated',
    throws.map((facts) => ({ type: 'throw', ...facts })),
  );

const standing = (...tosses) =>
  said('beer-die-standing', [
    { type: 'call', team: 0, guess: 'high', face: 4 },
    ...tosses.map((facts) => ({ type: 'toss', ...facts })),
  ]);

test.each([
  [{ result: 'dropped', faults: ['whip'] }, 'Whip: too flat | Ann and Ben sip. No point. | SE-4'],
  [{ result: 'dropped' }, 'Dropped | A point for Ann and Ben. | SE-11'],
  [{ result: 'caught', defender: 3 }, 'Caught by Dev | No point. | SE-11'],
  [{ result: 'out', plinks: 2 }, 'Plink! | Cleo and Dev take 2 sips. No point. | SE-5'],
  [{ result: 'stayed', face: 5 }, 'Bizz on top! | Ann and Ben chug and refill. No point. | SE-6'],
  [{ result: 'spill' }, 'Spill! | Cleo and Dev drink 2 full cups. No point. | SE-9'],
  [
    { result: 'plunk', cup: 2, shallow: true, face: 1 },
    'Plunk for Ann! | Cleo and Dev chug and refill, then drink 1 full cup. No point. | SE-7',
  ],
])('seated %j', (facts, words) => expect(seated(facts)).toBe(words));

test('the seated game says buzz', () => {
  expect(seated()).toMatch(/^First to buzz/);
});

test.each([
  [{ landed: 'far', end: 'dropped', low: true }, 'Low: too flat | No point. | ST-5'],
  [{ landed: 'far', end: 'dropped', how: 'over-table' }, 'Caught over the table | 1 point for Ann and Ben. | ST-7'],
  [{ landed: 'far', end: 'cup', cup: 2 }, 'Sink! | 3 points for Ann and Ben. Cleo and Dev kill and fill. | ST-6'],
  [{ landed: 'off', end: 'caught', fifa: { kicker: 2 } }, 'FIFA! | 1 point for Cleo and Dev. | ST-8'],
  [{ landed: 'short', end: 'cup', cup: 1 }, 'Self-sink! | Forfeit for Ann and Ben: “sing a chorus”, or lose. | ST-4'],
])('standing %j', (facts, words) => expect(standing(facts)).toBe(words));
