// Where the die meets the grass, the table and the cups. The shapes are known, so no general collision is needed.
import { Vec3 } from 'cannon-es';
import { nth } from '../../lists.ts';
import { Contact } from '../contact.ts';
import { CORE, EDGES, REACH, type DieBody } from '../die-body.ts';
import { ROUNDING } from '../die.ts';
import type { Obstacle, TossBodies } from './bodies.ts';
import { CUP_PADDING, FLARE, FOOT, RIM, wallRadiusAt, type CupBody, type Ring } from './cup-body.ts';
import { GRASS, PLYWOOD } from './materials.ts';
import { edges } from './units.ts';

/** How far a die's core extends towards something that it meets with a face, and with a corner. */
const EXTENT = { flat: CORE, corner: CORE * Math.sqrt(3) };

/** A die that comes in faster than this makes a dent: see `Material.leverage`. */
const HARD_HIT = edges(0.7);

/** Below this speed a die rolls rather than hops. */
const SOFT_HIT = edges(0.2);

/** A sleeping cup stands firm against a hit that could not give it this speed. */
const NUDGE = edges(0.05);

const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Enough to place a contact along an edge or a rim to a fifth of a millimetre. */
const SEARCH_ROUNDS = 11;

/** A place where the die may touch something. `onCore` is from the die's centre, and `normal` points at the die. */
interface Approach {
  obstacle: Obstacle;
  onCore: Vec3;
  normal: Vec3;
  gap: number;
}

/** Between a point of the die's core and a point of an obstacle. Undefined if the die cannot touch it there. */
function between(die: DieBody, obstacle: Obstacle, onDie: Vec3, onObstacle: Vec3): Approach | undefined {
  const normal = onDie.vsub(onObstacle);
  const distance = normal.normalize();
  const onCore = onDie.vsub(die.position);
  // Something that seems to push the die's centre towards itself is met by another point of the die.
  if (distance < 1e-9 || onCore.dot(normal) >= 0) return undefined;
  return { obstacle, onCore, normal, gap: distance - ROUNDING - ('cup' in obstacle ? CUP_PADDING : 0) };
}

/** Between the die's core and the nearest point of a curve, which `pointAt` traces from one length to another. */
function alongCurve(
  die: DieBody,
  obstacle: Obstacle,
  from: number,
  to: number,
  pointAt: (length: number) => Vec3,
): Approach | undefined {
  const distanceAt = (length: number): number => {
    const point = pointAt(length);
    return die.nearestOnCore(point).distanceSquared(point);
  };
  // A golden-section search, whose bracket runs from `far` through `best` to `close`, in either direction.
  let [far, close] = [from, to];
  let best = far + GOLDEN * (close - far);
  for (let round = 0; round < SEARCH_ROUNDS; round++) {
    const next = far + close - best;
    if (distanceAt(next) < distanceAt(best)) [close, best] = [best, next];
    else [far, close] = [close, next];
  }
  return between(die, obstacle, die.nearestOnCore(pointAt(best)), pointAt(best));
}

const cornersOf = ({ position, corners }: DieBody): Vec3[] => corners.map((corner) => position.vadd(corner));

const onLevel = ({ position, corners }: DieBody, obstacle: Obstacle, height: number): Approach[] =>
  corners.map((onCore) => ({ obstacle, onCore, normal: Vec3.UNIT_Y, gap: position.y + onCore.y - ROUNDING - height }));

function* onTableEdge({ die, table }: TossBodies, near: number): Generator<Approach | undefined> {
  const onLine = (through: Vec3, direction: Vec3): Approach | undefined => {
    if (through.distanceTo(die.position) > near) return undefined;
    const middle = table.nearest(through);
    const pointAt = (length: number): Vec3 => middle.addScaledVector(length, direction);
    const roomFor = (length: number): number => table.nearest(pointAt(length)).distanceTo(middle);
    return alongCurve(die, { what: 'table' }, -roomFor(-REACH), roomFor(REACH), pointAt);
  };
  for (const point of cornersOf(die)) yield between(die, { what: 'table' }, point, table.nearest(point));
  const { position } = die;
  const corner = table.corner(position);
  for (const y of [table.height, table.underside]) {
    yield onLine(new Vec3(corner.x, y, position.z), Vec3.UNIT_Z);
    yield onLine(new Vec3(position.x, y, corner.z), Vec3.UNIT_X);
  }
  yield onLine(new Vec3(corner.x, position.y, corner.z), Vec3.UNIT_Y);
}

function onRing(die: DieBody, cup: CupBody, ring: Ring): Approach | undefined {
  const { outward } = cup.locate(die.position);
  outward.normalize();
  const [centre, sideways] = [cup.onAxis(ring.height), cup.axis.cross(outward)];
  return alongCurve(die, { what: 'cup', cup }, -REACH, REACH, (length) =>
    centre.addScaledVector(length, sideways).addScaledVector(Math.sqrt(ring.radius ** 2 - length ** 2), outward),
  );
}

/** From outside, the wall curves away from the die, so it may meet the middle of an edge. */
function* edgesOnWall(die: DieBody, cup: CupBody): Generator<Approach | undefined> {
  for (const edge of EDGES) {
    const origin = die.position.vadd(nth(die.corners, edge.from));
    const along = nth(die.corners, edge.to).vsub(nth(die.corners, edge.from));
    const rise = along.dot(cup.axis);
    const sideways = along.addScaledVector(-rise, cup.axis);
    const run = sideways.normalize();
    const lean = (FLARE * rise) / run;
    if (!(Math.abs(lean) < 1)) continue;
    // The edge's nearest point to the axis, moved towards where the wall is wider.
    const { outward } = cup.locate(origin);
    const past = outward.dot(sideways);
    const miss = Math.sqrt(Math.max(0, outward.lengthSquared() - past * past));
    const share = ((miss * lean) / Math.sqrt(1 - lean * lean) - past) / run;
    if (share <= 0 || share >= 1) continue;
    const onDie = origin.addScaledVector(share, along);
    const { point, height } = cup.nearestOnWall(onDie);
    if (height > FOOT.height && height < RIM.height) yield between(die, { what: 'cup', cup }, onDie, point);
  }
}

function* onCup(die: DieBody, cup: CupBody, near: number): Generator<Approach | undefined> {
  const { height, outward } = cup.locate(die.position);
  const within = outward.length() < wallRadiusAt(height) && height > FOOT.height;
  const nearFoot = Math.abs(height - FOOT.height) < near;
  if (nearFoot && outward.length() < FOOT.radius + near) {
    const bottom: Obstacle = { what: within ? 'inside' : 'cup', cup };
    for (const corner of cornersOf(die)) yield between(die, bottom, corner, cup.nearestOnBottom(corner));
  }

  if (cup.nearestOnWall(die.position).point.distanceTo(die.position) > near) return;
  for (const corner of cornersOf(die)) {
    const wall = cup.nearestOnWall(corner);
    yield between(die, { what: within && wall.height < RIM.height ? 'inside' : 'cup', cup }, corner, wall.point);
  }
  if (Math.abs(height - RIM.height) < near) yield onRing(die, cup, RIM);
  if (within) return;
  if (nearFoot) yield onRing(die, cup, FOOT);
  yield* edgesOnWall(die, cup);
}

/** With all that is nearer than `near` to the die's centre. */
function* approaches(bodies: TossBodies, near: number): Generator<Approach | undefined> {
  const { die, table, cups } = bodies;
  const { position } = die;
  if (position.y < near) yield* onLevel(die, { what: 'ground' }, 0);
  if (table.distanceTo(position) < near) {
    const overTop = table.inset(position) > near && position.y > table.underside;
    yield* overTop ? onLevel(die, { what: 'table' }, table.height) : onTableEdge(bodies, near);
  }
  for (const cup of cups)
    if (position.distanceTo(cup.position) < cup.reach + near) yield* onCup(die, cup, near + CUP_PADDING);
}

/** Wakes a cup that is hit hard enough. */
function contactOf(die: DieBody, { obstacle, onCore, normal, gap }: Approach): Contact<Obstacle> {
  const cup = 'cup' in obstacle ? obstacle.cup : undefined;
  const { friction, bounce, leverage } = cup?.madeOf ?? (obstacle.what === 'ground' ? GRASS : PLYWOOD);
  const closing = -die.velocity.dot(normal);
  const speed = Math.abs(closing) + die.angularVelocity.length() / 2;
  const pointed = (die.extent(normal) - EXTENT.flat) / (EXTENT.corner - EXTENT.flat);
  const restitution = speed < SOFT_HIT ? 0 : bounce.flat + pointed * (bounce.corner - bounce.flat);
  const material = { surface: obstacle, friction, bounce: restitution, spring: 0 };

  const arm = onCore.addScaledVector(-ROUNDING, normal);
  const dented = arm.scale(leverage).addScaledVector((1 - leverage) * arm.dot(normal), normal);
  const contact = new Contact(material, { body: die, arm: closing > HARD_HIT ? dented : arm }, normal, gap);
  if (cup?.asleep && closing * cup.invMass > NUDGE) cup.disturb();
  if (cup && !cup.asleep) contact.other = { body: cup, arm: die.position.vadd(arm).vsub(cup.position) };
  return contact;
}

/** Every contact of the die whose gap is less than `range`. */
export function* dieContacts(bodies: TossBodies, range: number): Generator<Contact<Obstacle>> {
  for (const approach of approaches(bodies, REACH + range))
    if (approach && approach.gap < range) yield contactOf(bodies.die, approach);
}
