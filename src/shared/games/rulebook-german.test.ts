import { expect, test } from 'vitest';
import { speak } from '../text/index.ts';
import { GAME_IDS } from './index.ts';

// The rulebook is worded as it loads.
speak('de', catalogueOf('de'));
const { RULEBOOK } = await import('../rulebook/index.ts');
const { rulebookAt } = await import('../rulebook/house.ts');
const { ARGUMENTS } = await import('../rulebook/keywords.ts');
const { searchRules } = await import('./rule-search.ts');
const { houseWords, readBannedWords } = await import('./beer-die/seated/words.ts');

const found = (query: string) => searchRules(RULEBOOK, query, 'bembel').map(({ id }) => id);
const seated = (options = {}) =>
  JSON.stringify(rulebookAt({ game: 'beer-die-seated', players: [], options })['beer-die-seated']);

test.each([
  ['rausschmeissen', 'BE-5'],
  ['Äppler', 'BE-5'],
  ['fuenf', 'SE-6'],
  ['eingeklemmt', 'SE-11'],
  ['Fußball', 'ST-8'],
  ['whip', 'SE-4'],
  ['Daumen', 'BI-7'],
])('"%s" finds %s first', (query, rule) => expect(found(query)[0]).toBe(rule));

test.each(ARGUMENTS)('the button "%s" finds a rule', (word) => expect(found(word)).not.toEqual([]));

test('a table is offered its own names of 5 and 7, and the page never says them', () => {
  const bannedWords = ['five', 'seven', 'fünf', 'sieben', 'bier'];
  expect(readBannedWords('Bier', true)).toEqual(bannedWords);
  expect(houseWords(bannedWords)).toEqual(['bier']);
  expect(seated()).toContain('nur die englischen Namen');
  expect(seated({ bannedWords })).toContain('Die deutschen Namen stehen auf der Liste');
  for (const options of [{}, { bannedWords }, { bannedWords: ['fünf', 'sieben'], sipsInCup: 7 }])
    expect(seated(options)).not.toMatch(/fünf|sieben|five|seven/i);
});

test('a dry night changes the tagline and no rule', ({ onTestFinished }) => {
  const pages = () =>
    GAME_IDS.map((game) => rulebookAt({ game, players: [] })[game]).map(({ intro, rules }) => ({ intro, rules }));
  const usual = pages();
  expect(RULEBOOK.bembel.tagline).toContain('Ebbelwoi');
  onTestFinished(() => speak('de', catalogueOf('de')));
  speak('de', catalogueOf('de', true));
  expect(pages()).toEqual(usual);
  expect(RULEBOOK.bembel.tagline).not.toContain('Ebbelwoi');
});
