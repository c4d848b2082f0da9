import { randomUUID } from 'node:crypto';
import { dice } from './dice.ts';
import { frames } from './frames.ts';
import { launch } from './launch.ts';
import { presses } from './presses.ts';
import { replay } from './replay.ts';
import { rest } from './rest.ts';
import type { Row } from './row.ts';
import { seasons } from './season.ts';
import { toss } from './toss.ts';
import { waits } from './waits.ts';

/** New inputs each run, so that nothing can be tuned to them. */
const seed = randomUUID();

// The dice come last, because their peer needs a made-up `window`, which would mislead the others.
const PARTS: Record<string, (seed: string) => Row[] | Promise<Row[]>> = {
  launch,
  rest,
  frames,
  presses,
  waits,
  seasons,
  toss,
  replay,
  dice,
};

const rounded = (value: number): number => Number(value.toPrecision(3));

const cells = ({ plunk, peer, unit, goal = '', met }: Row): object => ({
  Plunk: rounded(plunk),
  beside: rounded(peer),
  unit,
  ratio: peer > 0 ? rounded(plunk / peer) : '',
  goal,
  met: met ?? '',
});

const names = process.argv.slice(2);
for (const [name, measure] of Object.entries(PARTS)) {
  if (names.length > 0 && !names.includes(name)) continue;
  console.table(Object.fromEntries((await measure(seed)).map((row) => [row.what, cells(row)])));
}
