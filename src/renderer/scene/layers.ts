/** Which frames an object appears in. */
export const LAYER = {
  /** Every frame. Objects are on this layer unless they say otherwise. */
  pieces: 0,
  /** Only the backdrop, which is drawn once. */
  scenery: 1,
  /** Only frames at full quality. */
  fine: 2,
  /** Only cheap frames. */
  quick: 3,
} as const;

export const only = (layer: number): number => 1 << layer;
