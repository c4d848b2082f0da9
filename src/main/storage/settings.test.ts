import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { settingsSchema } from '#shared/party/settings.ts';
import { readSettings, SettingsStore } from './settings.ts';

// Given a folder, electron-store needs nothing from Electron.
vi.mock('electron', () => ({ default: {} }));

const STANDARD = settingsSchema.parse({});
const BRISK = settingsSchema.parse({ speed: 'brisk' });

let folder: string;
let notices: string[];

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'plunk-'));
  notices = [];
});
afterEach(() => rmSync(folder, { recursive: true }));

const open = () => new SettingsStore(folder, (notice) => notices.push(notice));
const read = (name: string) => readFileSync(join(folder, name), 'utf8');
const write = (name: string, text: string) => writeFileSync(join(folder, name), text);

test('settings start as standard and are remembered', () => {
  expect(open().settings).toEqual(STANDARD);
  open().save(BRISK);
  expect([open().settings, JSON.parse(read('settings.json')), notices]).toEqual([BRISK, BRISK, []]);
});

test.each(['', '{"speed": "to', '{}\0\0', 'null', '{"speed": 3}'])('%j gives way to the last good copy', (damaged) => {
  open().save(BRISK);
  write('settings.json', damaged);
  expect([open().settings, open().settings]).toEqual([BRISK, BRISK]);
  expect(notices).toEqual([expect.stringContaining('last good')]);
  expect(read('damaged/settings.1.json')).toBe(damaged);
});

test('with the copy damaged too, both are kept and the standard settings apply', () => {
  write('settings.json', '{');
  write('settings-last-good.json', '[');
  expect(open().settings).toEqual(STANDARD);
  expect(notices).toEqual([expect.stringContaining('standard')]);
  expect([read('damaged/settings.1.json'), read('damaged/settings-last-good.1.json')]).toEqual(['{', '[']);
});

test('a byte order mark is no damage', () => {
  write('settings.json', '\uFEFF{"speed": "brisk"}');
  const store = open();
  expect(store.settings).toEqual(BRISK);
  store.save(STANDARD);
  expect([open().settings, notices]).toEqual([STANDARD, []]);
});

test('a damaged file that cannot be set aside is not overwritten', () => {
  write('settings.json', '{');
  write('damaged', 'in the way');
  const store = open();
  store.save(BRISK);
  expect([store.settings, read('settings.json')]).toEqual([BRISK, '{']);
  expect(notices).toEqual([expect.stringContaining('could not be saved')]);
});

test('a failed save leaves the earlier settings, and is made good', () => {
  const store = open();
  store.save(STANDARD);
  const obstacle = join(folder, 'settings-last-good.json.tmp');
  mkdirSync(obstacle);
  store.save(BRISK);
  expect(readSettings(folder)).toEqual(STANDARD);
  rmSync(obstacle, { recursive: true });
  store.flush();
  expect(readSettings(folder)).toEqual(BRISK);
  expect(notices).toEqual([expect.stringContaining('could not be saved'), expect.stringContaining('saved again')]);
});

test('reading alone, as a demo does, changes no file', () => {
  write('settings.json', '{');
  expect([readSettings(folder), readdirSync(folder)]).toEqual([STANDARD, ['settings.json']]);
});
