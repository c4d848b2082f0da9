const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.45];

const overflows = (box: HTMLElement): boolean =>
  box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

function shrink(box: HTMLElement): void {
  for (const scale of SCALES) {
    box.style.setProperty('--fit', String(scale));
    if (!overflows(box)) return;
  }
}

/**
 * A ref that lowers `--fit` on a box until its text fits, for the style sheet to scale a font by.
 * The box's own size must not depend on that font.
 */
export function fitText(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return undefined;
  const fit = (): void => shrink(box);
  const resized = new ResizeObserver(fit);
  const reworded = new MutationObserver(fit);
  resized.observe(box);
  reworded.observe(box, { subtree: true, childList: true, characterData: true });
  return () => {
    resized.disconnect();
    reworded.disconnect();
  };
}
