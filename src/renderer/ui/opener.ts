/** A page is drawn afresh when the one above it closes, so the button that opened that one is known by its place. */
interface Opener {
  sheet: string | null;
  index: number;
}

/** By the number of pages beneath the one that was opened. */
const openers: (Opener | undefined)[] = [];
let awaited: Opener | undefined;

const buttonsOf = (sheet: Element): HTMLElement[] => [...sheet.querySelectorAll('button')];

export function noteOpener(depth: number): void {
  const { activeElement } = document;
  const sheet = activeElement?.closest('[role=dialog]');
  openers[depth] = sheet
    ? { sheet: sheet.ariaLabel, index: buttonsOf(sheet).findIndex((button) => button === activeElement) }
    : undefined;
  awaited = undefined;
}

export function returnToOpener(depth: number): void {
  awaited = openers[depth];
}

/** The button of this sheet that opened the page just closed. It is given once. */
export function takeOpener(sheet: Element): HTMLElement | undefined {
  const opener = awaited;
  awaited = undefined;
  return opener?.sheet === sheet.ariaLabel ? buttonsOf(sheet)[opener.index] : undefined;
}
