import { mapValues, uniq } from 'es-toolkit';
import { beforeAll, describe, expect, test } from 'vitest';
import { wordingOf } from '../../texts/index.ts';
import { openingState, replay } from '../engine/referee.ts';
import { range } from '../lists.ts';
import { callOf } from '../match/calls.ts';
import { isPrompt } from '../match/prompt.ts';
import { LANGUAGES } from '../text/index.ts';
import { GAME_IDS } from './index.ts';
import { GAMES } from './registry.ts';
import { simulate } from './simulate.ts';

const MATCHES = 4;
const DRINK =
  /drink|drank|\bsips?\b|chug|kills? and|fill|full|empty|\bml\b|cider|beer|last orders|trink|schluck|\bext?\b|füll|voll|leer|ebbelwoi|bier/i;
const ENGLISH_WORD = /\b(the|a|and|for|is|to|of|no|on|by|their|rolls?|points?|marks?|caught|dropped|takes?|penalty)\b/i;
const GAME_WORDS = ['Plink!', 'Plunk!', 'Sink!', 'Tink!', 'FIFA!', 'Blitz!'];
const SAME_LABELS = ['Blitz!', 'Plink…', 'Plunk…', 'Sink…', 'Tink…', 'FIFA…', 'Name'];

/** What people typed is not translated, so it is left out. */
const untyped = (event) => ('text' in event ? { ...event, text: '…' } : event);

/** Each step of a match among bots, with names that are in no language. */
function stepsOf(id, seed) {
  const { rules } = GAMES[id];
  const record = simulate(id, seed);
  const setup = { ...record, players: record.players.map((_, player) => ({ name: `P${player}` })) };
  const steps = [{ state: openingState(rules, record), events: [] }];
  replay(rules, record, (entry) => steps.push(entry));
  return steps.map(({ state, events }) => ({
    setup,
    state,
    events: events.map(untyped),
    allowed: rules.allowed(state),
  }));
}

function callsIn(game, steps, words) {
  const calls = steps.map((step) => callOf(game, step, words));
  return uniq(calls.flatMap((call) => [call?.title, call?.detail]).filter(Boolean));
}

/** All that a prompt says, with the questions that follow from it. */
const textsOf = ({ question, detail, choices }) => [
  question,
  detail,
  ...choices.flatMap(({ label, input, take }, index) => {
    // Picking one player leads to the same words as picking another.
    const next = index > 0 && choices[index].player !== undefined ? undefined : take({ text: 'P9' });
    const inputs = [input?.submit, input?.placeholder, ...(input?.zones ?? []).map((zone) => zone.label)];
    return [label, ...inputs, ...(next && isPrompt(next) ? textsOf(next) : [])];
  }),
];

function choicesIn(game, steps, words) {
  const prompts = steps.flatMap(({ setup, state }) =>
    [false, true].flatMap((real) => [
      game.prompt({ setup, state, real }, words) ?? { choices: [] },
      { choices: game.asides?.({ setup, state, real }, words) ?? [] },
    ]),
  );
  const typed = (text) => steps.some(({ state }) => JSON.stringify(state.rules ?? []).includes(`"${text}"`));
  return uniq(prompts.flatMap(textsOf)).filter((text) => text && !typed(text));
}

describe.each(GAME_IDS)('%s, in a process that speaks English', (id) => {
  const calls = {};
  const choices = {};
  beforeAll(() => {
    const steps = range(MATCHES).flatMap((match) => stepsOf(id, `words-${match}`));
    for (const language of LANGUAGES) {
      const nights = { wet: wordingOf(language), dry: wordingOf(language, true) };
      calls[language] = mapValues(nights, (words) => callsIn(GAMES[id], steps, words));
      choices[language] = mapValues(nights, (words) => choicesIn(GAMES[id], steps, words));
    }
  }, 120_000);

  test.each(LANGUAGES)('no dry call in %s is about drink', (language) => {
    const { wet, dry } = calls[language];
    expect(wet.some((text) => DRINK.test(text))).toBe(true);
    expect(dry.filter((text) => DRINK.test(text))).toEqual([]);
  });

  test.each(['wet', 'dry'])('no %s German call is left in English', (night) => {
    const english = new Set(calls.en[night].filter((text) => !GAME_WORDS.includes(text)));
    expect(calls.de[night].filter((text) => english.has(text) || ENGLISH_WORD.test(text))).toEqual([]);
  });

  test.each(['wet', 'dry'])('no %s German choice is left in English', (night) => {
    const english = new Set(choices.en[night].filter((text) => /\p{L}{2}/u.test(text) && !SAME_LABELS.includes(text)));
    expect(english.size).toBeGreaterThan(0);
    expect(choices.de[night].filter((text) => english.has(text) || ENGLISH_WORD.test(text))).toEqual([]);
  });

  test('German joins names with "und" wherever English has "and"', () => {
    const pairs = (texts, and) => new Set(texts.join('|').match(new RegExp(`P\\d(?= ${and} P\\d)`, 'g')));
    expect(pairs(calls.de.wet, 'und')).toEqual(pairs(calls.en.wet, 'and'));
    if (id.startsWith('beer-die')) expect(calls.de.wet.join()).toContain('P0 und P1');
  });

  if (id === 'beer-die-seated') {
    test('no call names the two numbers', () => {
      const texts = Object.values(calls).flatMap(({ wet, dry }) => [...wet, ...dry]);
      expect(texts.filter((text) => /five|seven|fünf|sieben/i.test(text))).toEqual([]);
    });
  }
});
