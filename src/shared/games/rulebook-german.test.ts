import { expect, onTestFinished, test } from 'vitest';
import { wordingOf } from '../../texts/index.ts';
import { ENGLISH, speak } from '../text/index.ts';
import { GAME_IDS } from './index.ts';
import { commonArguments } from './rule-search.ts';
import { rulebookOf } from './rulebook.ts';
import { shownText } from './testing.ts';

const GERMAN = wordingOf('de');
const RULEBOOK = rulebookOf(GERMAN);
const { searchRules } = await import('./rule-search.ts');
const { houseWords, readBannedWords } = await import('./beer-die/seated/words.ts');

const found = (query: string) => searchRules(RULEBOOK, query, 'bembel').map(({ id }) => id);
const seated = (options = {}) =>
  shownText(rulebookOf(GERMAN, { game: 'beer-die-seated', players: [], options })['beer-die-seated']);

test.each([
  ['rausschmeissen', 'BE-5'],
  ['Äppler', 'BE-5'],
  ['fuenf', 'SE-6'],
  ['eingeklemmt', 'SE-11'],
  ['Fußball', 'ST-8'],
  ['whip', 'SE-4'],
  ['Daumen', 'BI-7'],
])('"%s" finds %s first', (query, rule) => expect(found(query)[0]).toBe(rule));

test.each(commonArguments(GERMAN))('the button "%s" finds a rule', (word) => expect(found(word)).not.toEqual([]));

test('a table is offered its own names of 5 and 7, and the page never says them', () => {
  const bannedWords = ['five', 'seven', 'fünf', 'sieben', 'bier'];
  expect(houseWords(bannedWords, GERMAN)).toEqual(['bier']);
  expect(seated()).toContain('nur die englischen Namen');
  expect(seated({ bannedWords })).toContain('Die deutschen Namen stehen auf der Liste');
  for (const options of [{}, { bannedWords }, { bannedWords: ['fünf', 'sieben'], sipsInCup: 7 }])
    expect(seated(options)).not.toMatch(/fünf|sieben|five|seven/i);

  speak(GERMAN);
  onTestFinished(() => speak(ENGLISH));
  expect(readBannedWords('Bier', true)).toEqual(bannedWords);
});

test('a dry night changes the tagline and no rule', () => {
  const dry = rulebookOf(wordingOf('de', true));
  const pagesOf = (rulebook) => GAME_IDS.map((game) => rulebook[game]).map(({ intro, rules }) => ({ intro, rules }));
  expect(pagesOf(dry)).toEqual(pagesOf(RULEBOOK));
  expect(RULEBOOK.bembel.tagline).toContain('Ebbelwoi');
  expect(dry.bembel.tagline).not.toContain('Ebbelwoi');
});

test.each(GAME_IDS)('the page of %s is the same whatever the process speaks', (game) => {
  const page = () => rulebookOf(GERMAN, { game, players: [] })[game];
  const inEnglishProcess = page();
  speak(GERMAN);
  onTestFinished(() => speak(ENGLISH));
  expect(page()).toEqual(inEnglishProcess);
});
