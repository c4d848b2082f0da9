import { globSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { parseSync, Visitor, type Expression } from 'oxc-parser';

/** One source file's import of another. Both paths are from the project's root, with forward slashes. */
export interface Import {
  from: string;
  to: string;
  line: number;
}

const TEST_CODE = ['**/*.test.{ts,tsx}', '**/test-*.{ts,tsx}', '**/{,*-}testing.{ts,tsx}'];

/** Undefined for a package. */
function targetOf(from: string, specifier: string): string | undefined {
  const path = specifier.replace(/\?.*/, '');
  if (path.startsWith('#shared/')) return posix.join('src', path.slice(1));
  return path.startsWith('.') ? posix.join(posix.dirname(from), path) : undefined;
}

function importsOf(root: string, from: string): Import[] {
  const text = readFileSync(join(root, from), 'utf8');
  const { program, errors } = parseSync(from, text);
  if (errors[0]) throw new SyntaxError(`${from}: ${errors[0].message}`);

  const imports: Import[] = [];
  const add = ({ source }: { source: Expression | null }): void => {
    if (source?.type !== 'Literal' || typeof source.value !== 'string') return;
    const to = targetOf(from, source.value);
    if (to?.startsWith('src/')) imports.push({ from, to, line: text.slice(0, source.start).split('\n').length });
  };
  new Visitor({
    ImportDeclaration: add,
    ImportExpression: add,
    ExportAllDeclaration: add,
    ExportNamedDeclaration: add,
    TSImportType: add,
  }).visit(program);
  return imports;
}

/** Every import within `src`, type-only and dynamic ones included. Tests and their helpers are left out. */
export const readImports = (root: string): Import[] =>
  globSync('src/**/*.{ts,tsx}', { cwd: root, exclude: TEST_CODE })
    .map((file) => file.replaceAll(sep, '/'))
    .sort()
    .flatMap((file) => importsOf(root, file));

export const describeImport = ({ from, to, line }: Import): string => `${from}:${line} imports ${to}`;

/** The file or sub-folder, directly in `folder`, that holds `path`. Undefined if the path lies elsewhere. */
export const childOf = (folder: string, path: string): string | undefined =>
  path.startsWith(`${folder}/`) ? path.slice(folder.length + 1).split('/')[0] : undefined;

/**
 * Circles, shortest first, each as the imports that make it. `nodeOf` names the node that a file is in, or leaves the
 * file out. Where circles overlap not all are listed, but the list is empty only if there are none.
 */
export function findCircles(imports: Import[], nodeOf: (file: string) => string | undefined): Import[][] {
  const edges = new Map<string, Map<string, Import>>();
  for (const each of imports) {
    const [from, to] = [nodeOf(each.from), nodeOf(each.to)];
    if (from && to && from !== to) edges.getOrInsert(from, new Map()).getOrInsert(to, each);
  }

  const circles: Import[][] = [];
  const visited = new Set<string>();
  const visit = (node: string, trail: Import[]): void => {
    const start = trail.findIndex(({ from }) => nodeOf(from) === node);
    if (start >= 0) circles.push(trail.slice(start));
    if (visited.has(node)) return;
    visited.add(node);
    for (const [next, each] of edges.get(node) ?? []) visit(next, [...trail, each]);
  };
  for (const node of edges.keys()) visit(node, []);
  return circles.sort((a, b) => a.length - b.length);
}
