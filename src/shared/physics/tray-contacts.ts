// Where dice meet a tray and each other. The shapes are known, so no general convex collision is needed.
import { Vec3 } from 'cannon-es';
import { clamp } from 'es-toolkit';
import { nth } from '../lists.ts';
import { Contact, type ContactMaterial } from './contact.ts';
import { EDGES, REACH, type DieBody } from './die-body.ts';
import { ROUNDING } from './die.ts';
import type { Tray } from './roll.ts';

const FLOOR: ContactMaterial = { surface: 'table', friction: 0.5, bounce: 0.4, spring: 0 };
const WALL: ContactMaterial = { surface: 'wall', friction: 0.05, bounce: 0.7, spring: 2 };
const POST: ContactMaterial = { surface: 'post', friction: 0.05, bounce: 0.7, spring: 2 };
const DIE: ContactMaterial = { surface: 'die', friction: 0.05, bounce: 0.6, spring: 2 };

/** Contacts are looked for this far beyond a die's travel in a step, since one hit can knock it into another. */
const MARGIN = 0.06;

/** `onCore` is from the die's centre, and `normal` points at the die. */
const contactAt = (material: ContactMaterial, die: DieBody, onCore: Vec3, normal: Vec3, gap: number): Contact =>
  new Contact(material, { body: die, arm: onCore.addScaledVector(-ROUNDING, normal) }, normal, gap);

function* onFloor(die: DieBody, range: number): Generator<Contact> {
  for (const corner of die.corners) {
    const gap = die.position.y + corner.y - ROUNDING;
    if (gap < range) yield contactAt(FLOOR, die, corner, Vec3.UNIT_Y, gap);
  }
}

/** The wall curves round the die, so a corner always meets it first. */
function* onWall(die: DieBody, radius: number, range: number): Generator<Contact> {
  const { x, z } = die.position;
  if (Math.sqrt(x * x + z * z) + REACH + range < radius) return;
  for (const corner of die.corners) {
    const normal = new Vec3(-x - corner.x, 0, -z - corner.z);
    const gap = radius - normal.normalize() - ROUNDING;
    if (gap < range) yield contactAt(WALL, die, corner, normal, gap);
  }
}

/** A post curves away from the die, so it may meet any point of an edge: the nearest, seen from above. */
function* onPost(die: DieBody, post: Tray['posts'][number], range: number): Generator<Contact> {
  const { x, z } = die.position.vsub(new Vec3(post.x, 0, post.z));
  if (Math.sqrt(x * x + z * z) - REACH - range > post.radius) return;
  for (const edge of EDGES) {
    const from = nth(die.corners, edge.from);
    const along = nth(die.corners, edge.to).vsub(from);
    const share = -((x + from.x) * along.x + (z + from.z) * along.z) / (along.x ** 2 + along.z ** 2 + Number.EPSILON);
    const point = from.addScaledVector(clamp(share, 0, 1), along);
    const normal = new Vec3(x + point.x, 0, z + point.z);
    const gap = normal.normalize() - post.radius - ROUNDING;
    if (gap < range) yield contactAt(POST, die, point, normal, gap);
  }
}

/** The widest gap between two cores along any separating axis, and that axis, pointing at `die`. */
function separation(die: DieBody, other: DieBody): { gap: number; normal: Vec3 } {
  const offset = die.position.vsub(other.position);
  const crossed = die.axes.flatMap((edge) => other.axes.map((otherEdge) => edge.cross(otherEdge)));
  let widest = { gap: -Infinity, normal: Vec3.ZERO };
  // Parallel edges span no plane.
  for (const axis of [...die.axes, ...other.axes, ...crossed.filter((each) => each.normalize() > 1e-6)]) {
    const distance = offset.dot(axis);
    const gap = Math.abs(distance) - die.extent(axis) - other.extent(axis);
    if (gap > widest.gap) widest = { gap, normal: axis.scale(distance < 0 ? -1 : 1) };
  }
  return widest;
}

function onDie(die: DieBody, other: DieBody, onCore: Vec3, normal: Vec3, coreGap: number): Contact {
  const contact = contactAt(DIE, die, onCore, normal, coreGap - 2 * ROUNDING);
  contact.other = { body: other, arm: die.position.vsub(other.position).vadd(contact.at.arm) };
  return contact;
}

function* cornersOnDie(die: DieBody, other: DieBody, range: number): Generator<Contact> {
  for (const corner of die.corners) {
    const point = die.position.vadd(corner);
    if (point.distanceSquared(other.position) > (REACH + ROUNDING + range) ** 2) continue;
    const normal = point.vsub(other.nearestOnCore(point));
    const distance = normal.normalize();
    if (distance > 0 && distance - 2 * ROUNDING < range) yield onDie(die, other, corner, normal, distance);
  }
}

function betweenDice(die: DieBody, other: DieBody, range: number): Contact[] {
  if (die.position.distanceTo(other.position) > 2 * REACH + range) return [];
  const { gap, normal } = separation(die, other);
  if (gap - 2 * ROUNDING >= range) return [];

  // Going back and forth between two convex bodies closes in on their nearest points.
  let point = die.position.addScaledVector(0.5, other.position.vsub(die.position));
  for (let round = 0; round < 6; round++) point = die.nearestOnCore(other.nearestOnCore(point));
  const nearest = onDie(die, other, point.vsub(die.position), normal, gap);
  // A spinning die may land a corner other than its nearest.
  return [nearest, ...cornersOnDie(die, other, range), ...cornersOnDie(other, die, range)];
}

/** The contacts of the coming step, which lasts `dt` seconds. */
export function trayContacts(tray: Tray, dice: readonly DieBody[], dt: number): Contact[] {
  /** The furthest that any point of a die can move in the step. */
  const travel = (die: DieBody): number => (die.velocity.length() + die.angularVelocity.length() * REACH) * dt;
  const found: Contact[] = [];
  // A die that is hit may move as fast as the one that hits it, even out of its sleep.
  let shove = 0;
  for (const [index, die] of dice.entries()) {
    for (const other of dice.slice(index + 1)) {
      const range = travel(die) + travel(other) + MARGIN;
      const contacts = betweenDice(die, other, range);
      if (contacts.length > 0) shove = Math.max(shove, range);
      found.push(...contacts);
    }
  }
  for (const die of dice) {
    if (die.asleep && shove === 0) continue;
    const range = Math.max(travel(die), shove) + MARGIN;
    for (const post of tray.posts) found.push(...onPost(die, post, range));
    found.push(...onWall(die, tray.radius, range), ...onFloor(die, range));
  }
  return found;
}
