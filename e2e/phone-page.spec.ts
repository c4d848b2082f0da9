import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { sumBy } from 'es-toolkit';
import { OUT } from '../scripts/paths.ts';

const read = (name: string) => readFileSync(join(OUT, 'phone', name));

test("the phone's page is at most 150 kB compressed, with no three.js or zod", () => {
  const names = readdirSync(join(OUT, 'phone'));
  expect(sumBy(names, (name) => gzipSync(read(name)).length)).toBeLessThanOrEqual(150_000);
  const scripts = names.filter((name) => name.endsWith('.js'));
  expect(scripts).toHaveLength(1);
  expect(/THREE\.|__THREE__|ZodError/.exec(read(scripts[0]!).toString())?.[0]).toBeUndefined();
});

test("the phone's page leaves its language to the server, and has nothing inline", () => {
  const html = read('index.html').toString();
  expect(html).toContain('<html lang="%LANGUAGE%">');
  expect(html).not.toMatch(/<style|\sstyle=|<script(?![^>]*\ssrc=)/);
});
