const PAGE = 128;

/** A list that only grows. Adding to it copies one page, not the whole, so a long game replays as fast as a short one. */
export interface GrowingList<Item> {
  full: Item[][];
  open: Item[];
}

export const emptyList = <Item>(): GrowingList<Item> => ({ full: [], open: [] });

export const append = <Item>({ full, open }: GrowingList<Item>, item: Item): GrowingList<Item> =>
  open.length < PAGE ? { full, open: [...open, item] } : { full: [...full, open], open: [item] };

export const size = ({ full, open }: GrowingList<unknown>): number => full.length * PAGE + open.length;

export const entry = <Item>({ full, open }: GrowingList<Item>, index: number): Item | undefined =>
  index < full.length * PAGE ? full[Math.floor(index / PAGE)]?.[index % PAGE] : open[index - full.length * PAGE];

export const entries = <Item>({ full, open }: GrowingList<Item>): Item[] => [...full, open].flat();
