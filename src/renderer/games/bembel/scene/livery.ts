import type { Colour } from '#shared/games/bembel/types.ts';

const circle = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

/** Wound against a circle, so that it cuts a hole in one. */
const hole = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;

const APPLE =
  'M12 8C9 5.5 3 6.5 3 13c0 5 3.5 10 6.5 10 1 0 1.5-.6 2.5-.6s1.5.6 2.5.6c3 0 6.5-5 6.5-10 0-6.5-6-7.5-9-5z' +
  'M12 6c0-3 2.2-5 5.5-5 0 3-2.2 5-5.5 5zM11.6 6.6 8.6 3l1.3-1 1.9 3z';
const BOTTLE =
  'M9.5.5h5v2H14c0 4 3.3 5.5 3.3 9v1H6.7v-1C6.7 8 10 6.5 10 2.5h-.5zM6.7 14h10.6c-1 2.5 0 4.5 0 7.5q0 2-2 2H8.7q-2 0-2-2c0-3 1-5 0-7.5z';
const BUBBLES = circle(8, 15, 7) + hole(7.5, 14.5, 4) + circle(17, 6, 5) + hole(16.5, 5.5, 2.5) + circle(19.5, 17, 3);
const CHERRIES = `${circle(6, 17, 5)}${circle(17.5, 18, 5)}M5.5 12.2C7 7 10 3 14 1c4-.8 7 .6 8.5 3.5-2.5 1-5 .6-7-.8.3 3.3 1.3 6.3 2.8 9.4h-2C15 10 14 7 13.6 3.6 10.5 6 8.5 9 7.5 12.3z`;

/** How each colour is shown. An emblem is SVG path data, to be filled, in a box of 24 by 24. */
export const LIVERY: Record<Colour, { name: string; colour: string; emblem: string }> = {
  pur: { name: 'Pur', colour: '#7fd04b', emblem: APPLE },
  cola: { name: 'Cola', colour: '#ffbe2e', emblem: BOTTLE },
  schorle: { name: 'Schorle', colour: '#55bdf7', emblem: BUBBLES },
  kirsche: { name: 'Kirsche', colour: '#ff6b78', emblem: CHERRIES },
};
