import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GAME_IDS } from '#shared/games/index.ts';
import { rulePageOf } from '#shared/games/rulebook.ts';
import { tableRules, type RulePage } from '#shared/match/rule-page.ts';
import { ENGLISH } from '#shared/text/index.ts';
import { expect, test } from 'vitest';
import { ROOT } from './paths.ts';

const PAGE = join(ROOT, 'docs', 'rules.md');

const TABLE_RULES = tableRules(ENGLISH);

const listed = (rules: RulePage['rules']): string =>
  rules.map(({ id, title, text }) => `- **${id} ${title}${title.endsWith('!') ? '' : '.'}** ${text}`).join('\n');

const ownRules = ({ intro, rules }: RulePage): string =>
  `${intro}\n\n${listed(rules.filter((rule) => !TABLE_RULES.some(({ id }) => id === rule.id)))}`;

const PARTS = [...GAME_IDS.map((game) => [game, ownRules(rulePageOf(game, ENGLISH))]), ['table', listed(TABLE_RULES)]];

// To write the page anew: npx vitest run rules-page --update
test('docs/rules.md words each rule as the app does', async () => {
  let page = readFileSync(PAGE, 'utf8');
  for (const [name, text] of PARTS) {
    const part = new RegExp(`(?<=<!-- rulebook: ${name} -->).*?(?=<!-- end -->)`, 's');
    expect(page).toMatch(part);
    page = page.replace(part, () => `\n\n${text}\n\n`);
  }
  await expect(page).toMatchFileSnapshot(PAGE);
});
