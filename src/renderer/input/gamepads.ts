import { dispatch, type Command } from './presses';

/** By button number in the standard layout. */
const COMMANDS: Record<number, Command> = {
  0: 'confirm',
  1: 'back',
  3: 'why',
  4: 'undo',
  5: 'redo',
  9: 'menu',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};

const TILT = 0.6;
const POLL_MS = 8;
const SEARCH_MS = 250;

function held({ buttons, axes: [x = 0, y = 0] }: Gamepad): Set<Command> {
  const commands = new Set(buttons.flatMap(({ pressed }, button) => (pressed && COMMANDS[button]) || []));
  if (Math.abs(x) > TILT) commands.add(x < 0 ? 'left' : 'right');
  if (Math.abs(y) > TILT) commands.add(y < 0 ? 'up' : 'down');
  return commands;
}

/** Gamepads send no events, so they are polled: quickly, but only while there is one. */
export function watchGamepads(before = new Map<number, Set<Command>>()): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const now = new Map(pads.map((pad) => [pad.index, held(pad)]));
  setTimeout(watchGamepads, pads.length > 0 ? POLL_MS : SEARCH_MS, now);
  for (const [pad, commands] of now) {
    for (const command of commands) {
      if (!before.get(pad)?.has(command)) dispatch('gamepad', { command });
    }
  }
}
