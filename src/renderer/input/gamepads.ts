import { isPad, sticks, type Controller, type Stick } from './controllers.ts';
import { dispatch, isDirection, type Press } from './presses.ts';

/** Button numbers in the standard layout. */
export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  back: 8,
  start: 9,
  leftStick: 10,
  rightStick: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

const BUTTONS: Record<number, Press> = {
  [PAD.a]: { command: 'confirm' },
  [PAD.b]: { command: 'back' },
  [PAD.x]: { command: 'special' },
  [PAD.y]: { command: 'why' },
  [PAD.leftBumper]: { command: 'undo' },
  [PAD.rightBumper]: { command: 'redo' },
  [PAD.leftTrigger]: { digit: 1 },
  [PAD.rightTrigger]: { digit: 9 },
  [PAD.back]: { command: 'replay' },
  [PAD.start]: { command: 'menu' },
  [PAD.leftStick]: { digit: 2 },
  [PAD.rightStick]: { digit: 0 },
  [PAD.up]: { command: 'up' },
  [PAD.down]: { command: 'down' },
  [PAD.left]: { command: 'left' },
  [PAD.right]: { command: 'right' },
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
  return Math.hypot(x, y) > DEAD_ZONE
    ? { x, y }
    : { x: push(PAD.right) - push(PAD.left), y: push(PAD.down) - push(PAD.up) };
}

function read(pad: Gamepad): void {
  const controller: Controller = `pad-${pad.index}`;
  const { x, y } = stickOf(pad);
  sticks.set(controller, { x, y });
  const down = new Set(pad.buttons.flatMap(({ pressed }, button) => (pressed ? button : [])));
  if (Math.abs(x) > TILT) down.add(x < 0 ? PAD.left : PAD.right);
  if (Math.abs(y) > TILT) down.add(y < 0 ? PAD.up : PAD.down);

  const before = repeats.get(controller);
  const after = new Map<number, number>();
  repeats.set(controller, after);
  if (before?.has(PAD.a) && !down.has(PAD.a)) dispatch('gamepad', { command: 'release', controller });
  for (const button of down) {
    const due = before?.get(button);
    const fires = due === undefined || (isDirection(BUTTONS[button]?.command) && performance.now() >= due);
    after.set(button, fires ? performance.now() + REPEAT_MS[due === undefined ? 'first' : 'later'] : due);
    // A repeat or a tilt of the stick only steers. It is no press of the button.
    const pressed = due === undefined && pad.buttons[button]?.pressed;
    if (fires) dispatch('gamepad', { ...BUTTONS[button], controller, ...(pressed && { button }) });
  }
}

/** Gamepads send no events, so they are polled: quickly, but only while there is one. */
export function watchGamepads(): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  setTimeout(watchGamepads, pads.length > 0 ? POLL_MS : SEARCH_MS);
  for (const controller of sticks.keys()) if (isPad(controller)) sticks.delete(controller);
  pads.forEach(read);
}
