import type { Page } from '@playwright/test';

const BUTTONS = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LB: 4,
  RB: 5,
  RT: 7,
  Start: 9,
  RS: 11,
  Up: 12,
  Down: 13,
  Left: 14,
  Right: 15,
};

/** A stand-in for `navigator.getGamepads`. Each change lasts until the app has read it. */
export async function plugInGamepads(page: Page, count = 1) {
  const rig = await page.evaluateHandle((length) => {
    const pads = Array.from({ length }, (_, index) => ({
      index,
      id: 'Stand-in',
      connected: true,
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    }));
    const readers: (() => void)[] = [];
    navigator.getGamepads = () => {
      for (const reader of readers.splice(0)) reader();
      return pads.map((pad) => (pad.connected ? pad : null)) as unknown as Gamepad[];
    };
    return { pads, read: () => new Promise<void>((resolve) => readers.push(resolve)) };
  }, count);

  return {
    plug: (pad: number, connected: boolean) =>
      rig.evaluate(
        async ({ pads, read }, change) => {
          pads[change.pad]!.connected = change.connected;
          await read();
        },
        { pad, connected },
      ),
    tap: (name: keyof typeof BUTTONS, pad = 0) =>
      rig.evaluate(
        async ({ pads, read }, { index, number }) => {
          for (const pressed of [true, false]) {
            pads[index]!.buttons[number]!.pressed = pressed;
            await read();
          }
        },
        { index: pad, number: BUTTONS[name] },
      ),
  };
}
