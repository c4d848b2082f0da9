import { isPad, sticks, type Controller, type Stick } from './controllers';
import { dispatch, isDirection, type Press } from './presses';

const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

/** By button number in the standard layout. */
const BUTTONS: Record<number, Press> = {
  0: { command: 'confirm' },
  1: { command: 'back' },
  2: { command: 'special' },
  3: { command: 'why' },
  4: { command: 'undo' },
  5: { command: 'redo' },
  6: { digit: 1 },
  7: { digit: 9 },
  8: { command: 'replay' },
  9: { command: 'menu' },
  10: { digit: 2 },
  11: { digit: 0 },
  [UP]: { command: 'up' },
  [DOWN]: { command: 'down' },
  [LEFT]: { command: 'left' },
  [RIGHT]: { command: 'right' },
};

const DEAD_ZONE = 0.2;
const TILT = 0.6;
const POLL_MS = 8;
const SEARCH_MS = 250;
const REPEAT_MS = { first: 350, later: 70 };

/** For each pad, the buttons that are down, and when each would repeat. */
const repeats = new Map<Controller, Map<number, number>>();

function stickOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): Stick {
  const push = (button: number): number => Number(buttons[button]?.pressed ?? false);
  return Math.hypot(x, y) > DEAD_ZONE ? { x, y } : { x: push(RIGHT) - push(LEFT), y: push(DOWN) - push(UP) };
}

function read(pad: Gamepad): void {
  const controller: Controller = `pad-${pad.index}`;
  const { x, y } = stickOf(pad);
  sticks.set(controller, { x, y });
  const down = new Set(pad.buttons.flatMap(({ pressed }, button) => (pressed ? button : [])));
  if (Math.abs(x) > TILT) down.add(x < 0 ? LEFT : RIGHT);
  if (Math.abs(y) > TILT) down.add(y < 0 ? UP : DOWN);

  const before = repeats.get(controller);
  const after = new Map<number, number>();
  repeats.set(controller, after);
  if (before?.has(0) && !down.has(0)) dispatch('gamepad', { command: 'release', controller });
  for (const button of down) {
    const due = before?.get(button);
    const fires = due === undefined || (isDirection(BUTTONS[button]?.command) && performance.now() >= due);
    after.set(button, fires ? performance.now() + REPEAT_MS[due === undefined ? 'first' : 'later'] : due);
    if (fires) dispatch('gamepad', { ...BUTTONS[button], controller });
  }
}

/** Gamepads send no events, so they are polled: quickly, but only while there is one. */
export function watchGamepads(): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  setTimeout(watchGamepads, pads.length > 0 ? POLL_MS : SEARCH_MS);
  for (const controller of sticks.keys()) if (isPad(controller)) sticks.delete(controller);
  pads.forEach(read);
}
