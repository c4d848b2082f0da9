import type { Quaternion, Vec3 } from 'cannon-es';
import { createBodies, type LegMoment, type TossBodies } from './bodies.ts';
import type { Flight, Launch } from './flight.ts';
import { DIE_EDGE, type Pitch } from './pitch.ts';
import { restDetector } from './rest-detector.ts';
import { Stepper } from './stepper.ts';
import { TouchDetector } from './touch-detector.ts';

const INTERVAL = 1 / 240;

/** No flight is longer than 8 seconds. */
const MOST_FRAMES = Math.round(8 / INTERVAL);

/** Seconds for which a die is simulated after it reaches the grass: enough for one small bounce. */
const ON_THE_GRASS = 0.35;

/** Seconds for which a flight goes on after the die has stopped, if a cup has yet to stand or fall. */
const WAIT_FOR_CUPS = 1;

/** Adds a pose to a track, in metres. */
function record(track: number[], { x, y, z }: Vec3, turn: Quaternion): void {
  track.push(x * DIE_EDGE, y * DIE_EDGE, z * DIE_EDGE, turn.x, turn.y, turn.z, turn.w);
}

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
  const { die } = bodies;
  const restsFrom = restDetector(die);
  const track: number[] = [];
  const cups = bodies.cups.map((cup) => ({ cup, restsFrom: restDetector(cup), track: [] as number[] }));
  const recordPoses = (): void => {
    record(track, die.position, die.quaternion);
    for (const { cup, track } of cups) record(track, cup.onAxis(0), cup.quaternion);
  };

  recordPoses();
  let frames = 0;
  while (frames < MOST_FRAMES) {
    const time = ++frames * INTERVAL;
    for (let left = INTERVAL; left > 0;) {
      left -= stepper.advance(left, detector.inDrink);
      detector.watch(stepper.contacts, time - left);
    }
    recordPoses();

    const dieRests = restsFrom(time);
    const movingCups = cups.filter((each) => !each.cup.asleep && time < each.restsFrom(time));
    const done = detector.groundedAt === undefined ? dieRests : detector.groundedAt + ON_THE_GRASS;
    if (time >= done + (movingCups.length > 0 ? WAIT_FOR_CUPS : 0)) break;
  }

  return {
    interval: INTERVAL,
    seconds: frames * INTERVAL,
    die: new Float32Array(track),
    cups: cups.map(({ cup, track }) => (cup.moved ? new Float32Array(track) : undefined)),
    touches: detector.touches,
    end: endOf(bodies, detector),
  };
}
