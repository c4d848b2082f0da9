/** A page is drawn afresh when the one above it closes, so the button that opened that one is known by its place. */
interface Opener {
  group: string | null;
  index: number;
}

/** By the number of pages beneath the one that was opened. */
const openers: (Opener | undefined)[] = [];
let awaited: Opener | undefined;

const buttonsOf = (group: Element): HTMLElement[] => [...group.querySelectorAll('button')];

export function noteOpener(depth: number): void {
  const { activeElement } = document;
  const group = activeElement?.closest('[role=dialog]');
  openers[depth] = group
    ? { group: group.ariaLabel, index: buttonsOf(group).findIndex((button) => button === activeElement) }
    : undefined;
  awaited = undefined;
}

export function returnToOpener(depth: number): void {
  awaited = openers[depth];
}

/** The button of this group that opened the page just closed. It is given once. */
export function takeOpener(group: Element): HTMLElement | undefined {
  const opener = awaited;
  awaited = undefined;
  return opener?.group === group.ariaLabel ? buttonsOf(group)[opener.index] : undefined;
}
