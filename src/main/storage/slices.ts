import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 8;

/** Goes through a long list, and lets the table's requests in between. */
export async function* inSlices<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let since = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}
