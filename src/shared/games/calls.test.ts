import { uniq } from 'es-toolkit';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { openingState, replay } from '../engine/referee.ts';
import { isTableEvent } from '../engine/table.ts';
import { range } from '../lists.ts';
import { GAME_IDS } from './index.ts';
import { GAMES } from './registry.ts';
import { simulate } from './simulate.ts';

const MATCHES = 4;
const DRINK =
  /drink|drank|\bsips?\b|chug|kills? and|fill|full|empty|\bml\b|cider|beer|last orders|trink|schluck|\bext?\b|füll|voll|leer|ebbelwoi|bier/i;
const ENGLISH = /\b(the|a|and|for|is|to|of|no|on|by|their|rolls?|points?|marks?|caught|dropped|takes?|penalty)\b/i;
const GAME_WORDS = ['Plink!', 'Plunk!', 'Sink!', 'Tink!', 'FIFA!', 'Blitz!'];

const CALLS = {
  bembel: () => import('./bembel/calls.ts'),
  'beer-die-seated': () => import('./beer-die/seated/calls.ts'),
  'beer-die-standing': () => import('./beer-die/standing/calls.ts'),
  biscuit: () => import('./biscuit/calls.ts'),
};

/** What people typed is not translated, so it is left out. */
const untyped = (event) => ('text' in event ? { ...event, text: '…' } : event);

function rulingsOf(game, seed) {
  const record = simulate(game, seed);
  const setup = { ...record, players: record.players.map((_, player) => ({ name: `P${player}` })) };
  const steps = [{ state: openingState(record), events: [] }];
  replay(record, (entry) => steps.push(entry));
  return steps
    .filter(({ events }) => !events.some(isTableEvent))
    .map(({ state, events }) => ({ setup, state, events: events.map(untyped), allowed: GAMES[game].allowed(state) }));
}

/** Loads the calls on an ordinary night, as a page does, and only then turns it dry. */
async function linesOf(game, rulings, language) {
  vi.resetModules();
  const { speak } = await import('../text/index.ts');
  speak(language, catalogueOf(language));
  const { call } = await CALLS[game]();
  const lines = () => rulings.map(call).flatMap((each) => [each?.title, each?.detail].filter(Boolean));
  const wet = uniq(lines());
  speak(language, catalogueOf(language, true));
  return { wet, dry: uniq(lines()) };
}

describe.each(GAME_IDS)('%s', (game) => {
  const said = {};
  beforeAll(async () => {
    const rulings = range(MATCHES).flatMap((match) => rulingsOf(game, `words-${match}`));
    said.en = await linesOf(game, rulings, 'en');
    said.de = await linesOf(game, rulings, 'de');
  }, 120_000);

  test.each(['en', 'de'])('no dry call in %s is about drink', (language) => {
    const { wet, dry } = said[language];
    expect(wet.some((line) => DRINK.test(line))).toBe(true);
    expect(dry.filter((line) => DRINK.test(line))).toEqual([]);
  });

  test.each(['wet', 'dry'])('no %s German call is left in English', (night) => {
    const english = new Set(said.en[night].filter((line) => !GAME_WORDS.includes(line)));
    expect(said.de[night].filter((line) => english.has(line) || ENGLISH.test(line))).toEqual([]);
  });

  if (game === 'beer-die-seated') {
    test('no call names the two numbers', () => {
      const lines = Object.values(said).flatMap(({ wet, dry }) => [...wet, ...dry]);
      expect(lines.filter((line) => /five|seven|fünf|sieben/i.test(line))).toEqual([]);
    });
  }
});
