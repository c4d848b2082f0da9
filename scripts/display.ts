import { outputOf, type Command } from './run.ts';
import { ensurePackages } from './system-packages.ts';

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

export const noDisplay = (command: string): string =>
  `Plunk needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.
Run it from a desktop session, or unseen with: xvfb-run -a ${command}`;

const isOnPath = (program: string): boolean => outputOf(['sh', '-c', `command -v ${program}`]) !== undefined;

/** The command itself, or the command on a virtual display where there is no real one. */
export function onSomeDisplay(command: Command): Command {
  if (hasDisplay()) return command;
  if (!['xvfb-run', 'xauth'].every(isOnPath)) ensurePackages(['xvfb', 'xauth']);
  // Larger than 1080p: Chromium shrinks a window that is exactly the size of the screen.
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 2048x1200x24 -nolisten tcp', ...command];
}
