import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync, Visitor } from 'oxc-parser';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };

const REQUIRED = Number(manifest.engines.node.replace('>=', ''));

function runAs(version: string, script: string, ...args: string[]) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const node = ['--import', pretend, join(import.meta.dirname, script), ...args];
  return spawnSync(process.execPath, node, { encoding: 'utf8' });
}

test.each(['bootstrap.js', 'launcher.js'])('%s says in one line that Node.js is too old', (script) => {
  const old = `${REQUIRED - 1}.9.0`;
  expect(runAs(old, script, 'judge', '--help')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `Plunk needs Node.js ${REQUIRED} or later, and this is ${old}: https://nodejs.org\n`,
  });
});

test('the oldest Node.js that package.json allows is let through', () => {
  expect(runAs(`${REQUIRED}.0.0`, 'launcher.js', '--version').stdout).toBe(`${manifest.version}\n`);
});

test.each(['node-version.js', 'bootstrap.js', 'launcher.js', 'prepare.js'])(
  '%s avoids the everyday syntax that Node.js 12 cannot parse',
  (script) => {
    const tooNew: string[] = [];
    new Visitor({
      AwaitExpression: () => tooNew.push('await'),
      ChainExpression: () => tooNew.push('?.'),
      ImportAttribute: () => tooNew.push('with'),
      LogicalExpression: ({ operator }) => operator === '??' && tooNew.push(operator),
      AssignmentExpression: ({ operator }) => ['??=', '||=', '&&='].includes(operator) && tooNew.push(operator),
    }).visit(parseSync(script, readFileSync(join(import.meta.dirname, script), 'utf8')).program);
    expect(tooNew).toEqual([]);
  },
);
