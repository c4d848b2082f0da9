import type { Party } from '#shared/party/party.ts';
import { scheduleOf } from '#shared/party/schedule.ts';
import type { Page } from '@playwright/test';
import { misfits } from './support/fit.ts';
import { plugInGamepads } from './support/gamepad.ts';
import { expect, test } from './support/index.ts';
import type { Profile } from './support/profile.ts';

const DAY = 24 * 3_600_000;
const NAMES = ['Ann', 'Ben', 'Cleo', 'Dara', 'Eli', 'Fay', 'Annie'];
const DROPPED = { type: 'throw', result: 'dropped' };

const record = (id: string, seats: number[], scores: number[], meta: object): object => ({
  format: 1,
  game: 'beer-die-seated',
  players: seats.map((seat) => ({ name: NAMES[seat], meta: { person: NAMES[seat] } })),
  actions: [DROPPED, { type: 'overrule', score: scores }, { type: 'concede', player: scores[0]! > scores[1]! ? 2 : 0 }],
  meta: { id, seed: id, real: true, ...meta },
});

/** A cup that was played out last week, and a match of yesterday's that two laptops changed. */
function storeSeason(profile: Profile): void {
  const [lastWeek, yesterday] = [Date.now() - 7 * DAY, Date.now() - DAY];
  const teams = [0, 2, 4].map((seat) => ({ id: `team-${seat}`, people: NAMES.slice(seat, seat + 2) }));
  const tournament = { id: 'cup', game: 'beer-die-seated', real: true, format: 'single', teams };
  const people = NAMES.map((name, index) => ({ id: name, name, colour: index, emblem: index }));
  const nights = [
    { id: 'first', name: 'Autumn Cup', startedAt: lastWeek, tournament },
    { id: 'second', startedAt: yesterday, presence: { Ann: 'here' } },
  ];
  profile.write('party.json', JSON.stringify({ people, nights }));
  const [semi, final] = scheduleOf('single', 3).slice(-2);
  const inCup = (match: string | undefined, seats: number[], startedAt: number): object => ({
    night: 'first',
    startedAt,
    fixture: { of: 'cup', match, teams: seats.map((seat) => `team-${seat}`) },
  });
  const friendly = { night: 'second', startedAt: yesterday };
  const rival = record('friendly', [0, 1, 4, 5], [1, 3], { ...friendly, revision: { theirs: 1 } });
  const records = {
    semi: record('semi', [2, 3, 4, 5], [4, 2], inCup(semi?.id, [2, 4], lastWeek)),
    final: record('final', [0, 1, 2, 3], [4, 3], inCup(final?.id, [0, 2], lastWeek + 3_600_000)),
    friendly: record('friendly', [0, 1, 4, 5], [3, 1], { ...friendly, revision: { ours: 2 }, rivals: [rival] }),
  };
  for (const [id, each] of Object.entries(records)) profile.write(`matches/finished/${id}.json`, JSON.stringify(each));
}

const top = (page: Page) => page.getByRole('dialog').last();

test('the past is put right from History, and a night goes on', async ({ launch, profile }) => {
  storeSeason(profile);
  const { page } = await launch({ settings: { language: 'en', quality: 'light' } });
  const pad = await plugInGamepads(page);
  const button = (name: string | RegExp) => top(page).getByRole('button', { name, exact: true });
  async function click(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) {
      await button(name).waitFor();
      expect(await misfits(page)).toEqual([]);
      await button(name).click();
    }
  }
  const back = () => click(/Back$/);
  const stored = (id: string) => expect.poll(() => profile.records().find(({ meta }) => meta?.id === id));
  const party = () => JSON.parse(profile.read('party.json')) as Party;

  await test.step('after a long gap it asks', async () => {
    await expect(button('New night')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect.poll(() => party().nights).toHaveLength(3);
  });

  await test.step('switch to the other laptop’s version, and keep it', async () => {
    await click(/^Tonight/, /^History 1 match has two versions/, /3 : 1 Two versions/, 'Switch');
    await expect(page.getByRole('region', { name: 'This version' })).toContainText('★ Eli and Fay');
    await click('Keep this one');
    await expect(top(page)).toContainText('Keep only this version?');
    await click('Keep this one');
    await stored('friendly').not.toHaveProperty('meta.rivals');
    await stored('friendly').toMatchObject({ actions: [{}, { score: [1, 3] }, {}] });
  });

  await test.step('correct an entry, a seat and the date', async () => {
    await click('Put it right', /^1 /, 'Caught', 'Save');
    await stored('friendly').toHaveProperty('actions.0.result', 'caught');
    await click('Who played', 'Fay', 'Annie');
    await stored('friendly').toHaveProperty('players.3.meta.person', 'Annie');
    await back();
    await click('Date and time');
    await pad.tap('A');
    await click('Save');
    await stored('friendly').toHaveProperty('meta.night', party().nights[2]?.id);
  });

  await test.step('delete it, and bring it back', async () => {
    await click('Delete');
    await stored('friendly').toHaveProperty('meta.status', 'deleted');
    await back();
    await click('Deleted: 1', /1 : 3/, 'Bring it back');
    await stored('friendly').not.toHaveProperty('meta.status');
    await back();
  });

  await test.step('a change that upsets the bracket says so first', async () => {
    await click(/4 : 2/, 'Put it right', 'Final score');
    await page.getByRole('group', { name: 'Eli and Fay' }).getByRole('button', { name: '5 more' }).click();
    await click('Save');
    await expect(top(page)).toContainText('Ann and Ben – Cleo and Dara');
    await stored('semi').toHaveProperty('actions.length', 3);
    for (const name of ['Right', 'A'] as const) await pad.tap(name);
    await stored('semi').toHaveProperty('actions.3.scores', [4, 7]);
    for (const title of ['Put it right', /Beer Die/, 'History']) {
      await expect(top(page)).toHaveAccessibleName(title);
      await pad.tap('B');
    }
  });

  await test.step('a merge takes a separate press, and can be undone', async () => {
    await click(/^People/, 'Annie', 'Merge into…', 'Ann');
    await button('Merge').dispatchEvent('click', { detail: 2 });
    await click('Merge');
    await expect.poll(() => party().people).toHaveLength(6);
    await click('Ann', 'Merged: Annie', 'Undo');
    await expect.poll(() => party().people).toHaveLength(7);
    await back();
    await back();
  });

  await test.step('rename a past night, and continue it', async () => {
    await click(/^Nights/, /^Autumn Cup/);
    await page.getByRole('textbox', { name: 'Name' }).fill('Winter Cup');
    await click(/^Plunk board/);
    await expect(page.getByRole('table')).toContainText('Dara');
    await back();
    await click(/^Tournament/, /Back$/, /^Continue/, 'Continue');
    await expect
      .poll(() => party().nights.at(-1))
      .toMatchObject({ id: 'first', name: 'Winter Cup', tournament: { id: 'cup' } });
  });
});
