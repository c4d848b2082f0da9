import type { Tray } from '../../physics/roll.ts';

export const JUG = { x: 0, z: -0.9, radius: 1.9 };

/** A plate fills the patch that the jug hides from the camera, so that no die comes to rest out of sight. */
export const PLATE = { x: 0, z: -4.5, radius: 1.8 };

/** The well in the middle of the board. */
export const TRAY: Tray = { radius: 6.3, posts: [JUG, PLATE] };
