import { powerSaveBlocker } from 'electron';

let blocker: number | undefined;

/** A gamepad does not count as activity, so without this the TV would go dark in the middle of a match. */
export function keepAwake(awake: boolean): void {
  if (awake) {
    blocker ??= powerSaveBlocker.start('prevent-display-sleep');
  } else if (blocker !== undefined) {
    powerSaveBlocker.stop(blocker);
    blocker = undefined;
  }
}
