import { range } from '../lists.ts';
import { between, type Random } from '../random.ts';
import { DieBody, REACH } from './die-body.ts';
import type { Flick, Tray } from './roll.ts';

const SPEED = { weakest: 15, strongest: 28 };
const SPIN = { least: 9, most: 16 };
const HEIGHT = { least: 1.2, most: 1.7 };

/** The room that a die is given when it leaves the hand. */
const CLEARANCE = REACH + 0.25;

/** How far a hand strays, in radians: round the rim, and in its aim. */
const STRAY = { place: 0.45, aim: 0.12 };

function isClear({ position }: DieBody, { posts }: Tray, others: DieBody[]): boolean {
  return (
    posts.every(({ x, z, radius }) => Math.hypot(position.x - x, position.z - z) > radius + CLEARANCE) &&
    others.every((other) => position.distanceTo(other.position) > 2 * CLEARANCE)
  );
}

/** Puts a die above the edge that the throw comes from, or as little further round as there is room. */
function place(die: DieBody, tray: Tray, others: DieBody[], heading: number, random: Random): void {
  const wanted = heading + between(random, -STRAY.place, STRAY.place);
  const height = between(random, HEIGHT.least, HEIGHT.most);
  const distance = tray.radius - CLEARANCE;
  for (let detour = 0; detour < Math.PI; detour += 0.1) {
    for (const angle of [wanted + detour, wanted - detour]) {
      die.position.set(-distance * Math.sin(angle), height, distance * Math.cos(angle));
      if (isClear(die, tray, others)) return;
    }
  }
  throw new RangeError('The tray has no room for another die');
}

/** Shoemake's method. With every orientation equally likely, a die is fair however it is thrown. */
function orient({ quaternion }: DieBody, random: Random): void {
  const share = random();
  const [a, b] = [Math.sqrt(share), Math.sqrt(1 - share)];
  const [first, second] = [2 * Math.PI * random(), 2 * Math.PI * random()];
  quaternion.set(a * Math.sin(first), a * Math.cos(first), b * Math.sin(second), b * Math.cos(second));
}

function spin({ angularVelocity }: DieBody, random: Random): void {
  const y = between(random, -1, 1);
  const level = Math.sqrt(1 - y * y);
  const angle = 2 * Math.PI * random();
  angularVelocity.set(level * Math.cos(angle), y, level * Math.sin(angle));
  angularVelocity.scale(between(random, SPIN.least, SPIN.most), angularVelocity);
}

/** The dice as they leave the hand. */
export function release(tray: Tray, count: number, { power, heading }: Flick, random: Random): DieBody[] {
  const dice: DieBody[] = [];
  for (const die of range(count).map(() => new DieBody())) {
    place(die, tray, dice, heading, random);
    orient(die, random);
    spin(die, random);
    const speed = SPEED.weakest + power * (SPEED.strongest - SPEED.weakest);
    const aim = heading + between(random, -STRAY.aim, STRAY.aim);
    die.velocity.set(speed * Math.sin(aim), 0, -speed * Math.cos(aim));
    die.updateCorners();
    dice.push(die);
  }
  return dice;
}
