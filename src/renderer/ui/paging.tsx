import { chunk } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { Pager } from './Pager.tsx';

interface Paged<Item> {
  shown: Item[];
  pager: ReactNode;
  rewind: () => void;
}

/** A long list a screenful at a time, which a D-pad crosses far sooner than it scrolls. It opens at item `start`. */
export function usePaged<Item>(items: Item[], size: number, start = 0): Paged<Item> {
  const [wanted, turnTo] = useState(Math.floor(Math.max(start, 0) / size));
  const pages = chunk(items, size);
  const page = Math.min(wanted, pages.length - 1);
  const pager = <Pager page={page} pages={pages.length} onTurn={turnTo} />;
  return { shown: pages[page] ?? [], pager, rewind: () => turnTo(0) };
}
