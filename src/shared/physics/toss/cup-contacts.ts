import { Vec3 } from 'cannon-es';
import { range } from '../../lists.ts';
import { Contact } from '../contact.ts';
import type { Obstacle } from './bodies.ts';
import { CUP_PADDING, FOOT, RIM, wallRadiusAt, type CupBody } from './cup-body.ts';
import type { TableTop } from './table-top.ts';

const FRICTION = { table: 0.6, ground: 0.9 };

/** The four points of a ring that a cup can rest on, starting from the lowest. */
const FEET = range(4).map((foot) => ({ down: Math.cos((foot * Math.PI) / 2), across: Math.sin((foot * Math.PI) / 2) }));

/** The heights on a cup's wall at which it is tested against the table's edge. */
const LEVELS = range(5).map((level) => FOOT.height + (level / 4) * (RIM.height - FOOT.height));

/** A point further below the table's top than this has gone over the edge. */
const OVER_THE_EDGE = 0.6;

/** `point` is where the cup meets the table or the grass, and `normal` points at the cup. */
function footing(cup: CupBody, friction: number, point: Vec3, normal: Vec3, gap: number): Contact<Obstacle> {
  const at = { body: cup, arm: point.vsub(cup.position) };
  return new Contact({ surface: { what: 'footing' }, friction, bounce: 0, spring: 0 }, at, normal, gap);
}

function* onEdge(cup: CupBody, table: TableTop, near: number): Generator<Contact<Obstacle>> {
  for (const level of LEVELS) {
    const point = table.nearest(cup.onAxis(level));
    const { height, outward } = cup.locate(point);
    if (table.inset(point) > 0 || height > RIM.height) continue;
    const beside = outward.length() - wallRadiusAt(height);
    // Under the cup, the edge carries its bottom. Anywhere else it meets the wall.
    const under = FOOT.height - height > beside;
    const sign = (under ? height < FOOT.height : beside > 0) ? 1 : -1;
    const toCup = (under ? cup.nearestOnBottom(point) : cup.nearestOnWall(point).point).vsub(point);
    const gap = sign * toCup.normalize() - CUP_PADDING;
    if (gap < near) yield footing(cup, FRICTION.table, point, toCup.scale(sign), gap);
  }
}

/** The points where a moving cup is nearer than `near` to the table or the grass. */
export function* cupContacts(cup: CupBody, table: TableTop, near: number): Generator<Contact<Obstacle>> {
  const across = cup.axis.cross(Vec3.UNIT_Y);
  if (across.normalize() < 1e-9) across.copy(Vec3.UNIT_X);
  const down = cup.axis.cross(across);
  for (const { height, radius } of [FOOT, RIM]) {
    for (const foot of FEET) {
      const point = cup
        .onAxis(height)
        .addScaledVector(radius * foot.down, down)
        .addScaledVector(radius * foot.across, across);
      point.y -= CUP_PADDING;
      const above = point.y - table.height;
      if (point.y < near) yield footing(cup, FRICTION.ground, point, Vec3.UNIT_Y, point.y);
      else if (above < near && above > -OVER_THE_EDGE && table.inset(point) > 0)
        yield footing(cup, FRICTION.table, point, Vec3.UNIT_Y, above);
    }
  }
  if (table.inset(cup.position) < cup.reach) yield* onEdge(cup, table, near);
}
