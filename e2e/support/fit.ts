import type { Page } from '@playwright/test';

/**
 * Every text on screen that is cut off, outside the safe area, under 28 px at 1080p, or on top of another.
 * A name may end in an ellipsis, and a list may scroll.
 */
export const misfits = (page: Page): Promise<string[]> =>
  page.evaluate(() => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const slack = 0.1 * rem;
    const top = [...document.querySelectorAll('.veil')].at(-1) ?? document.body;
    const safe = new DOMRect(3 * rem, 1.6875 * rem, innerWidth - 6 * rem, innerHeight - 3.375 * rem);
    const found = new Set<string>();
    const lines: { text: string; box: DOMRect; node: object }[] = [];

    const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const text = node.textContent!.trim();
      const parent = node.parentElement!;
      if (!text || !parent.checkVisibility()) continue;
      const size = Number.parseFloat(getComputedStyle(parent).fontSize);
      if (size < 0.87 * rem) found.add(`too small: ${text}`);
      const range = new Range();
      range.selectNode(node);
      for (const line of range.getClientRects()) {
        // A line's box is taller than its letters.
        let [left, right] = [line.left, line.right];
        let [above, below] = [-0.35, 0.35].map((ems) => line.top + line.height / 2 + ems * size) as [number, number];
        for (let frame: Element | null = parent; frame && frame !== top; frame = frame.parentElement) {
          const { overflowY, backgroundColor } = getComputedStyle(frame);
          const edge = frame.getBoundingClientRect();
          const clips = overflowY !== 'visible';
          const wider = left < edge.left - slack || right > edge.right + slack;
          const taller = above < edge.top - slack || below > edge.bottom + slack;
          const holds = clips || backgroundColor !== 'rgba(0, 0, 0, 0)';
          if (holds && ((wider && !frame.matches('.name')) || (taller && overflowY !== 'auto')))
            found.add(`${clips ? 'cut off' : 'spills'}: ${text}`);
          if (clips) {
            [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
            [above, below] = [Math.max(above, edge.top), Math.min(below, edge.bottom)];
          }
          if (getComputedStyle(frame).position === 'absolute') break;
        }
        if (left < right && above < below)
          lines.push({ text, node, box: new DOMRect(left, above, right - left, below - above) });
      }
    }

    for (const [index, { text, box, node }] of lines.entries()) {
      if (Math.max(safe.left - box.left, box.right - safe.right, safe.top - box.top, box.bottom - safe.bottom) > slack)
        found.add(`outside the safe area: ${text}`);
      for (const other of lines.slice(index + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (other.node !== node && Math.min(across, down) > slack) found.add(`overlap: ${text} / ${other.text}`);
      }
    }
    return [...found];
  });
