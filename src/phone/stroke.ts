import type { PanelAnswer } from '#shared/host/phones/panel.ts';

export interface Point {
  x: number;
  y: number;
}

/** In pixels. A tap wobbles by less. */
const SHORTEST_SWIPE = 16;

/** Nothing for a tap. */
export function swipeOf(from: Point, to: Point, padHeight: number): PanelAnswer['swipe'] {
  const [right, up] = [to.x - from.x, from.y - to.y];
  const distance = Math.hypot(right, up);
  if (distance < SHORTEST_SWIPE) return undefined;
  return { heading: Math.atan2(right, up), length: Math.min(1, distance / padHeight) };
}
