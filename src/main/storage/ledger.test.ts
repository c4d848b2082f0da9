import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LedgerFiles } from './ledger.ts';

const entryOf = (person: string) => ({
  person,
  player: 0,
  index: 1,
  night: 'n',
  at: 1000,
  book: 1,
  pour: 1,
  size: 330,
});

function dataFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'plunk-ledger-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'ledger'));
  const notices: string[] = [];
  const open = () => new LedgerFiles(folder, (notice) => void notices.push(notice));
  return { notices, open, fileOf: (match: string) => join(folder, 'ledger', `${match}.json`) };
}

test('entries outlast a restart, and an erased person’s leave the disk', () => {
  const { open, fileOf } = dataFolder();
  open().save('one', [entryOf('ann'), entryOf('ben')]);
  expect(open().since(1000)).toEqual([['one', [entryOf('ann'), entryOf('ben')]]]);
  expect(open().since(1001)).toEqual([['one', []]]);
  open().erase(['ann']);
  expect(JSON.parse(readFileSync(fileOf('one'), 'utf8'))).toEqual({ format: 1, entries: [entryOf('ben')] });
});

test('damage costs only what cannot be read, and a later version’s file is left alone', () => {
  const { open, fileOf, notices } = dataFolder();
  const later = JSON.stringify({ format: 2, entries: [] });
  writeFileSync(fileOf('cut'), '{"format":1,"entr');
  writeFileSync(fileOf('mixed'), JSON.stringify({ format: 1, entries: [{ book: 'x' }, entryOf('ann')] }));
  writeFileSync(fileOf('later'), later);
  const ledger = open();
  expect(ledger.since(0).flatMap(([, entries]) => entries)).toEqual([entryOf('ann')]);
  expect(notices).toHaveLength(1);
  ledger.save('later', [entryOf('ben')]);
  expect(readFileSync(fileOf('later'), 'utf8')).toBe(later);
});
