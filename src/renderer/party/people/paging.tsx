import { t } from '@shared/text';
import { chunk } from 'es-toolkit';
import { useState, type ReactNode } from 'react';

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
  const turn = (by: number): void => turnTo((page + by + pages.length) % pages.length);
  const pager = pages.length > 1 && (
    <span className="buttons people-pager">
      <button aria-label={t('Previous people')} onClick={() => turn(-1)}>
        ‹
      </button>
      <output>
        {page + 1} / {pages.length}
      </output>
      <button aria-label={t('Further people')} onClick={() => turn(1)}>
        ›
      </button>
    </span>
  );
  return { shown: pages[page] ?? [], pager, rewind: () => turnTo(0) };
}
