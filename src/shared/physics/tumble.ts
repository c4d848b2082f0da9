import type { Face } from '../engine/rules.ts';
import type { Contact } from './contact.ts';
import type { DieBody } from './die-body.ts';
import type { Tray } from './roll.ts';
import type { Knock, Trajectory } from './trajectory.ts';
import { trayContacts } from './tray-contacts.ts';
import { ContactWorld } from './world.ts';

const STEP = 1 / 60;

/** In die edges per second squared: a ninth of what a real die feels, which slows the roll enough to follow. */
const GRAVITY = 67;

/** Dice that still move after this many seconds are thrown again. */
const GIVE_UP_AFTER = 2.8;

/** Dice that have been still this long without lying flat are cocked. A die on its edge tips over sooner. */
const COCKED_AFTER = 0.7;

const IMPACT = { quietest: 3.5, hardest: 32 };

/** Hits on one surface that come closer together than this are heard as one. */
const KNOCK_SECONDS = 0.06;

/** One throw of the dice, which may leave one cocked. */
interface Tumble {
  trajectory: Trajectory;
  /** Undefined unless every die lies flat on the floor. */
  faces: Face[] | undefined;
}

/** Records an audible hit, or merges it into the one just before it on the same surface. */
function addKnock(knocks: Knock[], { impact, material: { surface } }: Contact, time: number): void {
  if (impact < IMPACT.quietest) return;
  const force = Math.min(1, impact / IMPACT.hardest);
  const last = knocks.findLast((knock) => knock.surface === surface);
  if (last && time - last.time < KNOCK_SECONDS) last.force = Math.max(last.force, force);
  else knocks.push({ time, surface, force });
}

/** Simulates released dice to their end, in a world of their own, so that no throw leaves a trace in the next. */
export function tumble(tray: Tray, dice: DieBody[]): Tumble {
  const world = new ContactWorld(GRAVITY, dice, () => trayContacts(tray, dice, STEP));

  const tracks = dice.map((die) => ({ die, poses: [] as number[] }));
  const recordPoses = (): void => {
    for (const { die, poses } of tracks) poses.push(...die.position.toArray(), ...die.quaternion.toArray());
  };
  const settled = (): boolean => dice.every((die) => die.asleep);
  const knocks: Knock[] = [];
  let lastMoved = 0;

  recordPoses();
  while (!settled() && world.time < GIVE_UP_AFTER && world.time - lastMoved < COCKED_AFTER) {
    const { time } = world;
    world.step(STEP);
    for (const contact of world.touching) addKnock(knocks, contact, time);
    for (const die of dice) {
      if (!die.still) lastMoved = world.time;
      else if (!die.asleep && die.flat) die.layFlat();
    }
    recordPoses();
  }

  return {
    trajectory: { interval: STEP, dice: tracks.map(({ poses }) => new Float32Array(poses)), knocks },
    faces: settled() ? dice.map((die) => die.face) : undefined,
  };
}
