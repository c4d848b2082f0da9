/** Crashes further apart than this have nothing to do with each other. */
const SPELL_MS = 60_000;

/** Where a crashed page is taken: back to where it was, to the menu in case the match is the cause, or nowhere. */
export type WayBack = 'match' | 'menu' | 'none';

const WAYS: WayBack[] = ['match', 'match', 'menu'];

/** Counts the page's crashes, so that reloading it never becomes a loop. */
export class Crashes {
  #inARow = 0;
  #last = -Infinity;

  note(now: number): WayBack {
    this.#inARow = now - this.#last < SPELL_MS ? this.#inARow + 1 : 0;
    this.#last = now;
    return WAYS[this.#inARow] ?? 'none';
  }
}
