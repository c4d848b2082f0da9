import { randomUUID } from 'node:crypto';
import { dice } from './dice';
import { replay } from './replay';
import type { Row } from './row';
import { toss } from './toss';
import { window } from './window';

/** New inputs each run, so that nothing can be tuned to them. */
const seed = randomUUID();

// The dice come last, because their peer needs a made-up `window`, which would mislead the others.
const PARTS: Record<string, (seed: string) => Row[] | Promise<Row[]>> = { window, toss, replay, dice };

const names = process.argv.slice(2);
const rows: Row[] = [];
for (const [name, measure] of Object.entries(PARTS)) {
  if (names.length === 0 || names.includes(name)) rows.push(...(await measure(seed)));
}

const rounded = (value: number): number => Number(value.toPrecision(3));
console.table(
  Object.fromEntries(
    rows.map(({ what, plunk, peer, unit, goal, met }) => [
      what,
      {
        Plunk: rounded(plunk),
        peer: rounded(peer),
        unit,
        'Plunk ÷ peer': peer > 0 ? rounded(plunk / peer) : '',
        goal,
        met,
      },
    ]),
  ),
);
