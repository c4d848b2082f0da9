import { mkdirSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { childOf, describeImport, findCircles, readImports, type Import } from './imports.ts';
import { ROOT } from './paths.ts';

/** Stands for the files that lie directly in a folder. Where a ladder leaves them out, only circles are forbidden. */
const LOOSE_FILES = '*';

/** Each folder's rungs, lowest first. Nothing imports from a higher rung. */
const LADDERS: Record<string, string[][]> = {
  src: [['shared'], ['texts'], ['main', 'preload', 'renderer', 'phone', 'cli']],
  'src/shared': [[LOOSE_FILES, 'text'], ['engine', 'physics'], ['match'], ['games'], ['party'], ['host']],
  'src/renderer': [['ui', 'input', 'sound', 'scene'], ['match'], ['games', 'party'], ['screens']],
};

/** In these, folders on one rung do not import each other either. */
const WITH_SEPARATE_PEERS = ['src'];

/** The direct children of each, sub-folders and loose files alike, form no circle. */
const WITHOUT_CIRCLES = ['src', 'src/shared', 'src/shared/games', 'src/renderer', 'src/renderer/games', 'src/main'];

const describeCircle = (circle: Import[]): string => circle.map(describeImport).join(', and ');

const fileCircles = (imports: Import[]): string[] => findCircles(imports, (file) => file).map(describeCircle);

const folderCircles = (imports: Import[], folder: string): string[] =>
  findCircles(imports, (file) => childOf(folder, file)).map(describeCircle);

/** What a file is called on a folder's ladder. */
const nameOnLadder = (folder: string, file: string) => (dirname(file) === folder ? LOOSE_FILES : childOf(folder, file));

function importsAgainstLadder(imports: Import[], folder: string): string[] {
  const rungOf = (name = '') => LADDERS[folder]!.findIndex((rung) => rung.includes(name));
  const isForbidden = (each: Import) => {
    const [from, to] = [nameOnLadder(folder, each.from), nameOnLadder(folder, each.to)];
    if (from === to || rungOf(from) < 0 || rungOf(to) < 0) return false;
    return rungOf(to) > rungOf(from) || (rungOf(to) === rungOf(from) && WITH_SEPARATE_PEERS.includes(folder));
  };
  return imports.filter(isForbidden).map(describeImport);
}

function foldersOffLadder(imports: Import[], folder: string): string[] {
  const names = imports.flatMap(({ from, to }) => [from, to]).flatMap((file) => nameOnLadder(folder, file) ?? []);
  return [...new Set(names).difference(new Set([LOOSE_FILES, ...LADDERS[folder]!.flat()]))];
}

describe('the source', () => {
  const imports = readImports(ROOT);

  test('has no files that import each other in a circle', () => {
    expect(imports).not.toEqual([]);
    expect(fileCircles(imports)).toEqual([]);
  });

  test.each(WITHOUT_CIRCLES)('has no circle among the children of %s', (folder) => {
    expect(folderCircles(imports, folder)).toEqual([]);
  });

  test.each(Object.keys(LADDERS))('has no import up the ladder of %s', (folder) => {
    expect(importsAgainstLadder(imports, folder)).toEqual([]);
  });

  test.each(Object.keys(LADDERS))('has every folder of %s on a rung', (folder) => {
    expect(foldersOffLadder(imports, folder)).toEqual([]);
  });
});

describe('the check', () => {
  function importsIn(files: Record<string, string>): Import[] {
    using root = mkdtempDisposableSync(join(tmpdir(), 'plunk-'));
    for (const [name, text] of Object.entries(files)) {
      const file = join(root.path, 'src', name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
    return readImports(root.path);
  }

  test.each([
    "import type { A } from './a.ts';",
    "import { type A } from '#shared/a.ts';",
    "export type { A } from './a.ts';",
    "export * from './a.ts';",
    "type A = import('./a.ts').A;",
    "const load = () => import('./a.ts');",
  ])('catches a circle that is closed by %s', (closing) => {
    const imports = importsIn({ 'shared/a.ts': "import type { B } from './b.ts';", 'shared/b.ts': `\n${closing}` });
    expect(fileCircles(imports)).toEqual([
      'src/shared/a.ts:1 imports src/shared/b.ts, and src/shared/b.ts:2 imports src/shared/a.ts',
    ]);
  });

  test('catches a circle of folders whose files form none', () => {
    const imports = importsIn({ 'main/a/one.ts': "import '../b/two.ts';", 'main/b/one.ts': "import '../a/two.ts';" });
    expect(fileCircles(imports)).toEqual([]);
    expect(folderCircles(imports, 'src/main')).toHaveLength(1);
  });

  test('catches imports upwards and between separate peers, but not in tests', () => {
    const imports = importsIn({
      'phone/a.ts': "import '../main/b.ts'; import '#shared/lists.ts';",
      'shared/lists.ts': "import './engine/game.ts';",
      'shared/lists.test.ts': "import './engine/game.ts';",
      'shared/test-lists.ts': "import './engine/game.ts';",
      'shared/physics/die.ts': "import '../engine/game.ts'; import '../misc/a.ts';",
    });
    expect(importsAgainstLadder(imports, 'src')).toEqual(['src/phone/a.ts:1 imports src/main/b.ts']);
    expect(importsAgainstLadder(imports, 'src/shared')).toEqual([
      'src/shared/lists.ts:1 imports src/shared/engine/game.ts',
    ]);
    expect(foldersOffLadder(imports, 'src/shared')).toEqual(['misc']);
  });
});
