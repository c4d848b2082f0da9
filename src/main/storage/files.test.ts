import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { writeAtomically } from './files.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

let folder: string;
let file: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'plunk-'));
  file = join(folder, 'match.json');
  writeAtomically(file, 'earlier');
});
afterEach(() => rmSync(folder, { recursive: true }));

// A limit on file size cuts a write short just as a full disk does.
test.skipIf(process.platform === 'win32')('a short write is an error, and leaves the earlier file', () => {
  const script = `require(process.argv[1]).writeAtomically(process.argv[2], 'x'.repeat(4e6))`;
  const node = [process.execPath, '--eval', script, join(import.meta.dirname, 'files.ts'), file];
  const { stderr } = spawnSync('sh', ['-c', 'ulimit -f 2000; exec "$@"', 'sh', ...node], { encoding: 'utf8' });
  expect(stderr).toContain('EFBIG');
  expect(readFileSync(file, 'utf8')).toBe('earlier');
  expect(readdirSync(folder)).toEqual(['match.json']);
});

test('a rename that Windows refuses for a moment is tried again', () => {
  const refuse = () => {
    throw Object.assign(new Error('held by a virus scanner'), { code: 'EPERM' });
  };
  vi.mocked(renameSync).mockImplementationOnce(refuse).mockImplementationOnce(refuse);
  writeAtomically(file, 'later');
  expect(readFileSync(file, 'utf8')).toBe('later');
});
