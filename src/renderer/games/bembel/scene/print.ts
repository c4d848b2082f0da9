import { square } from '#shared/games/bembel/board.ts';
import { TRAY } from '#shared/games/bembel/tray.ts';
import { COLOURS, HOUSE, RING, type Colour } from '#shared/games/bembel/types.ts';
import { range } from '#shared/lists.ts';
import { between, seeded } from '#shared/random.ts';
import { MeshLambertMaterial } from 'three';
import { painted, type Brush } from '../../../scene/paint.ts';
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
  brush.disc(0, 0, BOARD_SIZE, brush.radialFade(7, 15, ['#f0dfb4', '#dcbf86']));
  const edge = HALF - 0.2;
  brush.stroke(`M${-edge} ${-edge}H${edge}V${edge}H${-edge}z`, 0.1, COBALT);
}

function well(brush: Brush): void {
  const felt = brush.radialFade(2, TRAY.radius, { 0: '#35704f', 0.85: '#285840', 1: '#1b3d2c' });
  brush.disc(0, 0, TRAY.radius + 0.2, felt);
  brush.hoop(0, 0, 5.65, 0.05, `${GOLD}90`);
  brush.arched('BEMBEL vs BEMBEL', -4.85, 0.68, `${GOLD}a0`, () => 1.02);
  for (const side of [-1, 1]) {
    brush.placed(side * 4.7, 1.2, -Math.PI / 2 - side * 0.08, 3.2, () => sprig(brush, `${GOLD}70`));
  }
}

function field(brush: Brush, { x, z }: Spot, fill: string): void {
  brush.disc(x, z, SQUARE_RADIUS, fill);
  brush.hoop(x, z, SQUARE_RADIUS - 0.02, 0.06, INK);
}

function arrow(brush: Brush, { x, z }: Spot, angle: number, size: number, fill: string): void {
  brush.placed(x, z, angle, size, () => brush.shape('M-.5-.16H0V-.45L.55 0 0 .45V.16H-.5z', fill));
}

function ring(brush: Brush): void {
  brush.hoop(0, 0, RING_RADIUS, 1.62, '#233f86');
  for (const edge of [-0.81, 0.81]) brush.hoop(0, 0, RING_RADIUS + edge, 0.05, GOLD);
  for (const ringSquare of range(RING)) {
    const angle = ringAngle(ringSquare);
    field(brush, polar(angle, RING_RADIUS), CREAM);
    if (ringSquare % 10 === 5) arrow(brush, polar(angle, RING_RADIUS), angle, 0.6, '#233f8650');
  }
}

function house(brush: Brush, colour: Colour): void {
  const door = squareSpot(colour, RING - 1);
  const rooms = range(HOUSE).map((depth) => squareSpot(colour, RING + depth));
  const corridor = `M${[door, ...rooms].map(({ x, z }) => `${x} ${z}`).join(' ')}`;
  brush.stroke(corridor, 0.72, INK);
  brush.stroke(corridor, 0.6, LIVERY[colour].colour);
  field(brush, door, CREAM);
  const [first = door] = rooms;
  arrow(brush, door, Math.atan2(first.z - door.z, first.x - door.x), 0.8, deep(colour, 80));
  for (const [depth, room] of rooms.entries()) {
    field(brush, room, pale(colour));
    brush.letter(String(depth + 1), room.x, room.z, 0.76, INK);
  }
  const angle = houseAngle(colour, HOUSE - 0.25);
  const { x, z } = polar(angle, 7.62);
  brush.placed(x, z, angle + 0.27, 1, () => {
    brush.context.scale(4.4, 2.7);
    sprig(brush, `${COBALT}c0`);
  });
}

function corner(brush: Brush, colour: Colour): void {
  const start = squareSpot(colour, 0);
  field(brush, start, LIVERY[colour].colour);
  arrow(brush, start, ringAngle(square(colour, 0)), 0.9, INK);

  const depot = depotSpot(colour);
  brush.disc(depot.x, depot.z, DEPOT_RADIUS, deep(colour, 42));
  brush.hoop(depot.x, depot.z, DEPOT_RADIUS - 0.12, 0.24, LIVERY[colour].colour);
  brush.hoop(depot.x, depot.z, DEPOT_RADIUS, 0.08, INK);
  for (const { x, z } of range(HOUSE).map((slot) => slotSpot(colour, slot))) {
    brush.disc(x, z, 0.56, deep(colour, 24));
    emblem(brush, colour, x, z, 0.7, deep(colour, 62));
  }
  brush.letter(LIVERY[colour].name, Math.sign(depot.x) * 5.35, Math.sign(depot.z) * 9.95, 0.66, INK);

  const glass = glassSpot(colour);
  brush.disc(glass.x, glass.z, 0.84, deep(colour, 30));
  brush.hoop(glass.x, glass.z, 0.76, 0.16, LIVERY[colour].colour);
  brush.hoop(glass.x, glass.z, 0.84, 0.06, INK);
}

function wear(brush: Brush): void {
  const random = seeded('board');
  for (let fleck = 0; fleck < 9000; fleck++) {
    const [x, z] = [between(random, -HALF, HALF), between(random, -HALF, HALF)];
    brush.rectangle(x, z, random() * 0.12, 0.03, fleck % 2 ? '#3a200a14' : '#ffffff12');
  }
  // The ring that a wet glass once left.
  brush.stroke('M-3.7016-10.2644A.62.62 0 0 1-2.6103-10.0916', 0.09, '#7a4a1230');
}

/** The board's face with all that is printed on it, drawn in the scene's own units. */
export const boardFace = painted(new MeshLambertMaterial(), PIXELS, PIXELS, (brush) => {
  brush.centre(PIXELS / BOARD_SIZE);
  paper(brush);
  well(brush);
  ring(brush);
  for (const colour of COLOURS) {
    house(brush, colour);
    corner(brush, colour);
  }
  wear(brush);
});
