import { PoseRecorder } from './pose-recorder.ts';
import type { Flight, Launch } from './flight.ts';
import { Stepper } from './stepper.ts';
import type { Pitch } from './pitch.ts';
import { RestDetector } from './rest-detector.ts';
import { TouchDetector } from './touch-detector.ts';
import { createBodies, type LegMoment, type TossBodies } from './bodies.ts';

const INTERVAL = 1 / 240;

/** No flight is longer than 8 seconds. */
const MOST_FRAMES = Math.round(8 / INTERVAL);

/** Seconds for which a die is simulated after it reaches the grass: enough for one small bounce. */
const ON_THE_GRASS = 0.35;

/** Seconds for which a flight goes on after the die has stopped, if a cup has yet to stand or fall. */
const WAIT_FOR_CUPS = 1;

function endOf({ die, table }: TossBodies, { holdingCup, groundedAt }: TouchDetector): Flight['end'] {
  if (groundedAt !== undefined || die.position.y < table.underside) return { on: 'ground' };
  if (!holdingCup || holdingCup.spilt) return { on: 'table', face: die.face };
  return { on: 'cup', cup: holdingCup.spot, face: die.face, covered: holdingCup.depth >= 1 };
}

/**
 * Simulates a die from its launch to its end, in a world of its own. With `after`, the cups start as an earlier leg of
 * the throw had them at that time.
 */
export function fly(pitch: Pitch, launch: Launch, after?: LegMoment): Flight {
  const bodies = createBodies(pitch, launch, after);
  const stepper = new Stepper(bodies);
  const detector = new TouchDetector(bodies);
  const rest = new RestDetector(bodies.die);
  const cups = bodies.cups.map((cup) => ({ cup, rest: new RestDetector(cup) }));
  const recorder = new PoseRecorder(bodies, MOST_FRAMES);

  let frames = 0;
  while (frames < MOST_FRAMES) {
    const time = ++frames * INTERVAL;
    for (let left = INTERVAL; left > 0;) {
      left -= stepper.advance(left, detector.inDrink);
      detector.watch(stepper.contacts, time - left);
    }
    recorder.addFrame();

    rest.watch(time);
    for (const each of cups) if (!each.cup.asleep) each.rest.watch(time);
    const done = detector.groundedAt === undefined ? rest.from : detector.groundedAt + ON_THE_GRASS;
    if (time < done) continue;
    if (time >= done + WAIT_FOR_CUPS || cups.every((each) => each.cup.asleep || time >= each.rest.from)) break;
  }

  return {
    interval: INTERVAL,
    seconds: frames * INTERVAL,
    ...recorder.tracks(),
    touches: detector.touches,
    end: endOf(bodies, detector),
  };
}
