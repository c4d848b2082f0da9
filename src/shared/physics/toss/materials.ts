/** How a surface responds when a die hits it. */
export interface Material {
  friction: number;
  /** The restitution of a hit with a whole face, and of one with a corner, which digs in. */
  bounce: { flat: number; corner: number };
  /**
   * A hard hit dents what it lands on and spreads over a patch, so it keeps only this share of a corner's leverage.
   * With all of it, most of a toss's speed would turn into spin, and the die would leave in any direction.
   */
  leverage: number;
}

export const PLYWOOD: Material = { friction: 0.3, bounce: { flat: 0.62, corner: 0.4 }, leverage: 0.08 };
export const GRASS: Material = { friction: 0.7, bounce: { flat: 0.22, corner: 0.16 }, leverage: 0.08 };

/** `mass` is that of an empty cup, in kilograms. */
export const CUP_MATERIALS = {
  plastic: { friction: 0.2, bounce: { flat: 0.5, corner: 0.35 }, leverage: 0.2, mass: 0.014 },
  glass: { friction: 0.12, bounce: { flat: 0.64, corner: 0.48 }, leverage: 0.2, mass: 0.4 },
} satisfies Record<string, Material & { mass: number }>;
