import type { Tray } from '../../physics/roll.ts';

/** The felt tray in the middle of the pub table. */
export const TRAY: Tray = { radius: 7, posts: [] };
