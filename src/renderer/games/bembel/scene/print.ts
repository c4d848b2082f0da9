import type { Texture } from 'three';
import { square } from '#shared/games/bembel/board.ts';
import { TRAY } from '#shared/games/bembel/tray.ts';
import { COLOURS, HOUSE, RING, type Colour } from '#shared/games/bembel/types.ts';
import { range } from '#shared/lists.ts';
import { between, seeded } from '#shared/random.ts';
import { disc, hoop, letter, paint, placed, TURN, type Brush } from '../../../scene/paint.ts';
import { BOARD_SIZE, DEPOT_RADIUS, RING_RADIUS, SQUARE_RADIUS } from './layout.ts';
import { depotSpot, glassSpot, houseAngle, polar, ringAngle, slotSpot, squareSpot, type Spot } from './layout.ts';
import { LIVERY } from './livery.ts';
import { COBALT, CREAM, emblem, INK, sprig } from './ornament.ts';

const PIXELS = 2048;
const HALF = BOARD_SIZE / 2;
const GOLD = '#dcb45e';

const pale = (colour: Colour): string => `color-mix(in srgb, ${LIVERY[colour].colour} 55%, ${CREAM})`;
const deep = (colour: Colour, percent: number): string =>
  `color-mix(in srgb, ${LIVERY[colour].colour} ${percent}%, ${INK})`;

function paper(brush: Brush): void {
  const aged = brush.createRadialGradient(0, 0, 7, 0, 0, 15);
  aged.addColorStop(0, '#f0dfb4');
  aged.addColorStop(1, '#dcbf86');
  disc(brush, 0, 0, BOARD_SIZE, aged);
  brush.strokeStyle = COBALT;
  brush.lineWidth = 0.1;
  brush.strokeRect(0.2 - HALF, 0.2 - HALF, BOARD_SIZE - 0.4, BOARD_SIZE - 0.4);
}

/** Letters round the middle of the board, upright along the near side. */
function motto(brush: Brush, text: string, radius: number, size: number, fill: string): void {
  for (const [index, character] of text.split('').entries()) {
    const angle = ((text.length - 1) / 2 - index) * ((size * 1.02) / radius);
    placed(brush, 0, 0, angle, 1, () => letter(brush, character, 0, radius, size, fill));
  }
}

function well(brush: Brush): void {
  const felt = brush.createRadialGradient(0, 0, 2, 0, 0, TRAY.radius);
  felt.addColorStop(0, '#35704f');
  felt.addColorStop(0.85, '#285840');
  felt.addColorStop(1, '#1b3d2c');
  disc(brush, 0, 0, TRAY.radius + 0.2, felt);
  hoop(brush, 0, 0, 5.65, 0.05, `${GOLD}90`);
  motto(brush, 'BEMBEL vs BEMBEL', 4.85, 0.68, `${GOLD}a0`);
  for (const side of [-1, 1]) {
    placed(brush, side * 4.7, 1.2, -Math.PI / 2 - side * 0.08, 3.2, () => sprig(brush, `${GOLD}70`));
  }
}

function field(brush: Brush, { x, z }: Spot, fill: string): void {
  disc(brush, x, z, SQUARE_RADIUS, fill);
  hoop(brush, x, z, SQUARE_RADIUS - 0.02, 0.06, INK);
}

function arrow(brush: Brush, { x, z }: Spot, angle: number, size: number, fill: string): void {
  placed(brush, x, z, angle, size, () => {
    brush.fillStyle = fill;
    brush.fill(new Path2D('M-.5-.16H0V-.45L.55 0 0 .45V.16H-.5z'));
  });
}

function ring(brush: Brush): void {
  hoop(brush, 0, 0, RING_RADIUS, 1.62, '#233f86');
  for (const edge of [-0.81, 0.81]) hoop(brush, 0, 0, RING_RADIUS + edge, 0.05, GOLD);
  for (const ringSquare of range(RING)) {
    const angle = ringAngle(ringSquare);
    field(brush, polar(angle, RING_RADIUS), CREAM);
    if (ringSquare % 10 === 5) arrow(brush, polar(angle, RING_RADIUS), angle, 0.6, '#233f8650');
  }
}

function house(brush: Brush, colour: Colour): void {
  const door = squareSpot(colour, RING - 1);
  const rooms = range(HOUSE).map((depth) => squareSpot(colour, RING + depth));
  brush.beginPath();
  for (const { x, z } of [door, ...rooms]) brush.lineTo(x, z);
  for (const [width, stroke] of [
    [0.72, INK],
    [0.6, LIVERY[colour].colour],
  ] as const) {
    brush.lineWidth = width;
    brush.strokeStyle = stroke;
    brush.stroke();
  }
  field(brush, door, CREAM);
  const [first = door] = rooms;
  arrow(brush, door, Math.atan2(first.z - door.z, first.x - door.x), 0.8, deep(colour, 80));
  for (const [depth, room] of rooms.entries()) {
    field(brush, room, pale(colour));
    letter(brush, String(depth + 1), room.x, room.z, 0.76, INK);
  }
  const angle = houseAngle(colour, HOUSE - 0.25);
  const { x, z } = polar(angle, 7.62);
  placed(brush, x, z, angle + 0.27, 1, () => {
    brush.scale(4.4, 2.7);
    sprig(brush, `${COBALT}c0`);
  });
}

function corner(brush: Brush, colour: Colour): void {
  const start = squareSpot(colour, 0);
  field(brush, start, LIVERY[colour].colour);
  arrow(brush, start, ringAngle(square(colour, 0)), 0.9, INK);

  const depot = depotSpot(colour);
  disc(brush, depot.x, depot.z, DEPOT_RADIUS, deep(colour, 42));
  hoop(brush, depot.x, depot.z, DEPOT_RADIUS - 0.12, 0.24, LIVERY[colour].colour);
  hoop(brush, depot.x, depot.z, DEPOT_RADIUS, 0.08, INK);
  for (const { x, z } of range(HOUSE).map((slot) => slotSpot(colour, slot))) {
    disc(brush, x, z, 0.56, deep(colour, 24));
    emblem(brush, colour, x, z, 0.7, deep(colour, 62));
  }
  letter(brush, LIVERY[colour].name, Math.sign(depot.x) * 5.35, Math.sign(depot.z) * 9.95, 0.66, INK);

  const glass = glassSpot(colour);
  disc(brush, glass.x, glass.z, 0.84, deep(colour, 30));
  hoop(brush, glass.x, glass.z, 0.76, 0.16, LIVERY[colour].colour);
  hoop(brush, glass.x, glass.z, 0.84, 0.06, INK);
}

function wear(brush: Brush): void {
  const random = seeded('board');
  for (let fleck = 0; fleck < 9000; fleck++) {
    brush.fillStyle = fleck % 2 ? '#3a200a14' : '#ffffff12';
    brush.fillRect(between(random, -HALF, HALF), between(random, -HALF, HALF), random() * 0.12, 0.03);
  }
  // The ring that a wet glass once left.
  brush.beginPath();
  brush.arc(-3.2, -9.9, 0.62, 0.6 * TURN, 0.95 * TURN);
  brush.strokeStyle = '#7a4a1230';
  brush.lineWidth = 0.09;
  brush.stroke();
}

/** All that is printed on the board, drawn in the scene's own units. */
export const print = (): Texture =>
  paint(PIXELS, PIXELS, (brush) =>
    placed(brush, PIXELS / 2, PIXELS / 2, 0, PIXELS / BOARD_SIZE, () => {
      paper(brush);
      well(brush);
      ring(brush);
      for (const colour of COLOURS) {
        house(brush, colour);
        corner(brush, colour);
      }
      wear(brush);
    }),
  );
