import type { Rectangle } from 'electron';
import { maxBy } from 'es-toolkit';

interface Screen {
  id: number;
  bounds: Rectangle;
}

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** With less of itself on a display, a window may have nothing there to be dragged by. */
const LEAST_SHARE = 0.25;

/**
 * The display that a window must move to, if any: the chosen one while it is there, and otherwise the first, unless the
 * window can be seen where it is.
 */
export function moveFor<Each extends Screen>(window: Rectangle, displays: Each[], chosen?: string): Each | undefined {
  const under = maxBy(displays, ({ bounds }) => overlap(window, bounds));
  const seen = under && overlap(window, under.bounds) >= LEAST_SHARE * window.width * window.height;
  const current = seen ? under : undefined;
  const wanted = displays.find(({ id }) => String(id) === chosen) ?? current ?? displays[0];
  return wanted === current ? undefined : wanted;
}
