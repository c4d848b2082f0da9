/** The item at an index that is known to exist. */
export function nth<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${items.length}`);
  return item;
}

/** A copy of the list with one item changed. */
export function update<Item>(items: readonly Item[], index: number, change: (item: Item) => Item): Item[] {
  return items.with(index, change(nth(items, index)));
}

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Every item that ties for the highest score, in order. */
export function highest<Item>(items: readonly Item[], score: (item: Item, index: number) => number): Item[] {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return items.filter((_, index) => scores[index] === top);
}
