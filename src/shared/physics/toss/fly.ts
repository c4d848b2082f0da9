import { Film } from './film.ts';
import type { Flight, Launch } from './flight.ts';
import { Motion } from './motion.ts';
import type { Pitch } from './pitch.ts';
import { Rest } from './rest.ts';
import { Watcher } from './watcher.ts';
import { setUp, type Moment, type Yard } from './yard.ts';

const INTERVAL = 1 / 240;

/** No flight is longer than 8 seconds. */
const MOST_FRAMES = Math.round(8 / INTERVAL);

/** How long a die is followed on the grass: enough for one small bounce. */
const ON_THE_GRASS = 0.35;

/** How long a die that has come to its end waits for a cup to stand or fall. */
const FOR_A_CUP = 1;

function endOf({ die, table }: Yard, { holder, grounded }: Watcher): Flight['end'] {
  if (grounded !== undefined || die.position.y < table.underside) return { on: 'ground' };
  if (!holder || holder.spilt) return { on: 'table', face: die.face };
  return { on: 'cup', cup: holder.spot, face: die.face, covered: holder.depth >= 1 };
}

/**
 * Simulates a die from its launch to its end, in a world of its own. With `after`, the cups start as an earlier leg of
 * the throw had them at that time.
 */
export function fly(pitch: Pitch, launch: Launch, after?: Moment): Flight {
  const yard = setUp(pitch, launch, after);
  const motion = new Motion(yard);
  const watcher = new Watcher(yard);
  const rest = new Rest(yard.die);
  const cups = yard.cups.map((cup) => ({ cup, rest: new Rest(cup) }));
  const film = new Film(yard, MOST_FRAMES);

  let frames = 0;
  while (frames < MOST_FRAMES) {
    const time = ++frames * INTERVAL;
    for (let left = INTERVAL; left > 0;) {
      left -= motion.advance(left, watcher.inDrink);
      watcher.watch(motion.contacts, time - left);
    }
    film.addFrame();

    rest.watch(time);
    for (const each of cups) if (!each.cup.asleep) each.rest.watch(time);
    const done = watcher.grounded === undefined ? rest.from : watcher.grounded + ON_THE_GRASS;
    if (time < done) continue;
    if (time >= done + FOR_A_CUP || cups.every((each) => each.cup.asleep || time >= each.rest.from)) break;
  }

  return {
    interval: INTERVAL,
    seconds: frames * INTERVAL,
    ...film.tracks(),
    touches: watcher.touches,
    end: endOf(yard, watcher),
  };
}
