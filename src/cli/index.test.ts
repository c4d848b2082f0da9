import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_RECORD_BYTES, type MatchRecord } from '#shared/engine/record.ts';
import { judge } from '#shared/games/index.ts';
import { archiveText, MAX_ARCHIVE_BYTES } from '#shared/party/archive.ts';
import { partySchema } from '#shared/party/party.ts';
import { afterAll, describe, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'plunk-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

const CLI = [join(import.meta.dirname, 'index.ts')];
const plunk = (...args: string[]): SpawnSyncReturns<string> =>
  spawnSync(process.execPath, [...CLI, ...args], { encoding: 'utf8' });

/** Runs a pipeline in which "$@" is the command line. */
const shell = (pipeline: string): SpawnSyncReturns<string> =>
  spawnSync('sh', ['-c', pipeline, 'sh', process.execPath, ...CLI], { encoding: 'utf8' });

const lines = (stdout: string): unknown[] =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line): unknown => JSON.parse(line));

function file(name: string, text: string | Uint8Array): string {
  const path = join(folder, name);
  writeFileSync(path, text);
  return path;
}

const seven = { type: 'roll', dice: [3, 4] };
const record = (...actions: object[]): string =>
  JSON.stringify({ format: 1, game: 'biscuit', players: [{ name: 'Ann' }, { name: 'Ben' }], actions }, null, 2);
const verdict = { over: false, winners: [], awaiting: 'roll', turn: 0, biscuit: 0, drinks: [0, 0], rules: [] };
const error = (action: number | null, reason: string): object => ({
  error: { action, message: expect.stringContaining(reason) },
});

describe('judge', () => {
  test('prints a verdict for each file, from Windows too, up to the size limit', () => {
    const { stdout, stderr, status } = plunk(
      'judge',
      file('plain.json', record(seven)),
      file('windows.json', `\uFEFF${record(seven).replaceAll('\n', '\r\n')}`),
      file('largest.json', record(seven).padEnd(MAX_RECORD_BYTES)),
    );
    expect(lines(stdout)).toEqual([verdict, verdict, verdict]);
    expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  });

  test('says what is wrong with each refused file, carries on, and exits with 1', () => {
    const huge = file('huge.json', record(seven));
    truncateSync(huge, MAX_ARCHIVE_BYTES + 1);
    const { stdout, status } = plunk(
      'judge',
      join(folder, 'missing.json'),
      folder,
      huge,
      file('empty.json', ''),
      file('illegal.json', record(seven, { type: 'last', player: 0 }, { type: 'nonsense' })),
      file('good.json', record(seven)),
    );
    expect(lines(stdout)).toEqual([
      error(null, 'no such file'),
      error(null, 'a folder'),
      error(null, 'at most 256 MB'),
      error(null, 'not JSON'),
      error(1, 'waiting for "roll"'),
      verdict,
    ]);
    expect(status).toBe(1);
  });

  test('prints a line for each match of an archive or of JSON Lines, as PowerShell saves them too', () => {
    const line = JSON.stringify(JSON.parse(record(seven)));
    const { stdout } = plunk(
      'judge',
      file('archive.json', archiveText(partySchema.parse({}), [line, line])),
      file('lines.jsonl', Buffer.from(`\uFEFF${line}\r\n{"format":\r\n\r\n${line}\r\n`, 'utf16le')),
    );
    expect(lines(stdout)).toEqual([verdict, verdict, verdict, error(null, 'not JSON'), verdict]);
  });

  test('refuses seven million players at once, in little memory', () => {
    const zeros = file('zeros.json', `{"format":1,"game":"biscuit","players":[${'0,'.repeat(7e6)}0],"actions":[]}`);
    const { stdout } = spawnSync(process.execPath, ['--max-old-space-size=96', ...CLI, 'judge', zeros], {
      encoding: 'utf8',
      timeout: 20_000,
    });
    expect(lines(stdout)).toEqual([error(null, 'at most 100,000 values')]);
  });

  test.skipIf(process.platform === 'win32')('reads a pipe, but not one that never ends', () => {
    expect(lines(shell(`echo '${record(seven)}' | "$@" judge /dev/stdin`).stdout)).toEqual([verdict]);
    expect(lines(shell('yes | "$@" judge /dev/stdin').stdout)).toEqual([error(null, 'at most 256 MB')]);
  });
});

describe('standings', () => {
  const match = (id: string, real: boolean, loser: number): string =>
    JSON.stringify({
      format: 1,
      game: 'beer-die-seated',
      players: ['Ann', 'Ben', 'Cleo', 'Dara'].map((name) => ({ name })),
      actions: [{ type: 'concede', player: loser }],
      meta: { id, real },
    });
  const board = (...args: string[]): string[] =>
    plunk('standings', ...args)
      .stdout.trimEnd()
      .split('\r\n')
      .map((row) => row.split(',', 5).join());

  test('counts a match once, and takes real tables unless asked for the screen', () => {
    const files = [
      file('a.json', match('a', true, 2)),
      file('both.jsonl', `${match('a', true, 2)}\n${match('b', false, 0)}`),
    ];
    expect(board(...files).slice(0, 2)).toEqual(['Place,Name,Die name,Played,Wins', '1,Ann,,1,1']);
    expect(board('--on-screen', ...files)[1]).toBe('1,Cleo,,1,1');
    expect(board('--game', 'bembel', ...files)).toHaveLength(1);
  });

  test('prints no board if a file is refused', () => {
    expect(plunk('standings', file('a.json', match('a', true, 2)), file('bad.json', '{'))).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining('bad.json: The file is not JSON'),
      status: 1,
    });
  });
});

describe('simulate', () => {
  test('prints finished matches, which a seed repeats', () => {
    const { stdout, status } = plunk('simulate', 'bembel', '--matches', '2', '--seed', 'cider');
    const records = lines(stdout) as MatchRecord[];
    expect(status).toBe(0);
    expect(records.map(judge)).toMatchObject([{ over: true }, { over: true }]);
    expect(records[0]?.actions).not.toEqual(records[1]?.actions);
    expect(plunk('simulate', 'bembel', '--seed', 'cider').stdout).toBe(`${stdout.split('\n')[0]}\n`);
  });

  test.each(['beer-die-seated', 'beer-die-standing', 'biscuit'])(
    'plays %s to its end, with no option of its own',
    (game) => {
      const { stdout, status } = plunk('simulate', game, '--seed', 'yard');
      const records = lines(stdout) as MatchRecord[];
      expect(status).toBe(0);
      expect(records.map(judge)).toMatchObject([{ over: true }]);
      expect(records[0]?.options ?? {}).toEqual({});
    },
  );

  test.skipIf(process.platform === 'win32')('stops quietly when its reader does', () => {
    const { stderr } = shell('("$@" simulate bembel --matches 1000 --seed 1; echo "exit $?" >&2) | true');
    expect(stderr).toBe('exit 0\n');
  });
});

test('--help shows the usage', () => {
  expect(plunk('judge', '--help')).toMatchObject({ stdout: expect.stringContaining('simulate -- GAME'), status: 0 });
});

test.each([
  ['referee', 'no command called "referee"'],
  ['judge', 'at least one file'],
  ['judge --fast', "Unknown option '--fast'"],
  ['simulate ludo', 'no game called "ludo"'],
  ['simulate bembel --matches 1.5', 'whole number'],
])('"%s" is a usage error', (command, reason) => {
  expect(plunk(...command.split(' '))).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining(reason),
    status: 2,
  });
});
