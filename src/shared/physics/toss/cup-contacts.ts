import { Vec3 } from 'cannon-es';
import { range } from '../../lists.ts';
import { FOOT, RIM, CUP_PADDING, wallRadiusAt, type CupBody, type Ring } from './cup-body.ts';
import type { ContactCollector } from './contact-collector.ts';
import type { TableTop } from './table-top.ts';

const FRICTION = { table: 0.6, ground: 0.9 };

/** The four points of a ring that a cup can rest on, starting from the lowest. */
const FEET = range(4).map((foot) => ({ down: Math.cos((foot * Math.PI) / 2), across: Math.sin((foot * Math.PI) / 2) }));

/** The heights on a cup's wall at which it is tested against the table's edge. */
const LEVELS = range(5).map((level) => FOOT.height + (level / 4) * (RIM.height - FOOT.height));

/** A point further below the table's top than this has gone over the edge. */
const OVER_THE_EDGE = 0.6;

const down = new Vec3();
const across = new Vec3();
const point = new Vec3();
const onWall = new Vec3();
const normal = new Vec3();

function onLevel(cup: CupBody, ring: Ring, table: TableTop, near: number, collector: ContactCollector): void {
  for (const foot of FEET) {
    cup.onAxis(ring.height, point);
    point.addScaledVector(ring.radius * foot.down, down, point);
    point.addScaledVector(ring.radius * foot.across, across, point);
    point.y -= CUP_PADDING;
    const above = point.y - table.height;
    if (point.y < near) collector.addForCup(cup, FRICTION.ground, point, Vec3.UNIT_Y, point.y);
    else if (above < near && above > -OVER_THE_EDGE && table.inset(point) > 0)
      collector.addForCup(cup, FRICTION.table, point, Vec3.UNIT_Y, above);
  }
}

function onEdge(cup: CupBody, table: TableTop, near: number, collector: ContactCollector): void {
  for (const level of LEVELS) {
    table.nearest(cup.onAxis(level, point), point);
    if (table.inset(point) > 0) continue;
    const height = cup.locate(point, normal);
    const radius = normal.length();
    const beside = radius - wallRadiusAt(height);
    if (height > RIM.height) continue;
    // Under the cup, the edge carries its bottom. Anywhere else it meets the wall.
    const under = FOOT.height - height > beside;
    if (under) cup.nearestOnBottom(point, onWall);
    else cup.nearestOnWall(point, onWall);
    const outside = under ? height < FOOT.height : beside > 0;
    onWall.vsub(point, normal);
    const gap = (outside ? 1 : -1) * normal.normalize() - CUP_PADDING;
    if (!outside) normal.negate(normal);
    if (gap < near) collector.addForCup(cup, FRICTION.table, point, normal, gap);
  }
}

/** Adds the points where a moving cup is nearer than `near` to the table or the grass. */
export function findCupContacts(cup: CupBody, table: TableTop, near: number, collector: ContactCollector): void {
  cup.axis.cross(Vec3.UNIT_Y, across);
  if (across.normalize() < 1e-9) across.copy(Vec3.UNIT_X);
  cup.axis.cross(across, down);
  onLevel(cup, FOOT, table, near, collector);
  onLevel(cup, RIM, table, near, collector);
  if (table.inset(cup.position) < cup.reach) onEdge(cup, table, near, collector);
}
