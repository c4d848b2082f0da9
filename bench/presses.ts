import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { between, seeded } from '../src/shared/random.ts';
import { untilAtRest, watchDrawing } from '../e2e/support/drawing.ts';
import { plugInGamepads } from '../e2e/support/gamepad.ts';
import { letPhonesJoin, LOOPBACK } from '../e2e/support/phones-room.ts';
import { WirePhone } from '../e2e/support/phones-wire.ts';
import { button, ready } from '../e2e/support/playing.ts';
import { withPlunk } from './app.ts';
import { atMost, percentile, type Row } from './row.ts';

const PRESSES = 20;
const FRAME_MS = 1000 / 60;
const NAMES = ['Ann', 'Ben'];
const SETTINGS = { setups: { bembel: { game: 'bembel' as const, players: NAMES.map((name) => ({ name })) } } };

type Press = () => Promise<unknown>;

async function byPhone(page: Page): Promise<Press> {
  const room = await letPhonesJoin(page);
  const phones: WirePhone[] = [];
  for (const name of NAMES) phones.push(await WirePhone.join(room, name));
  await button(page, 'Back').click();
  return async () => {
    while (!phones.some((phone) => phone.due)) await Promise.race(phones.map((phone) => once(phone, 'panel')));
    for (const phone of phones) {
      const { id, kind } = phone.due ?? {};
      if (id) phone.press({ control: id, ...(kind === 'swipe' && { swipe: { heading: 0, length: 0.5 } }) });
    }
  };
}

/** Each readies its device in the menu. */
const DEVICES: Record<string, (page: Page) => Promise<Press>> = {
  key: (page) => Promise.resolve(() => page.keyboard.press('Space')),
  pad: (page) => plugInGamepads(page).then((pads) => () => pads.tap('A')),
  phone: byPhone,
};

/** From before each press is sent until the end of the first frame that draws its die or can in motion. */
async function answers(page: Page, press: Press, seed: string): Promise<number[]> {
  const drawing = await watchDrawing(page);
  const random = seeded(seed);
  const times: number[] = [];
  while (times.length < PRESSES) {
    await ready(page);
    // People press at any moment, also while the picture at rest is being refined.
    await sleep(between(random, 100, 1200));
    const answer = await drawing.evaluateHandle((watch) => {
      const drawnAt = async (): Promise<number> => {
        await new Promise((resolve) =>
          new MutationObserver(resolve).observe(document, { subtree: true, attributeFilter: ['data-step'] }),
        );
        watch.drawn = 0;
        do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        while (watch.drawn === 0);
        return Date.now();
      };
      return { at: drawnAt() };
    });
    const pressedAt = Date.now();
    await press();
    times.push((await answer.evaluate(({ at }) => at)) - pressedAt);
  }
  return times;
}

export async function presses(seed: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [device, connect] of Object.entries(DEVICES)) {
    await withPlunk({ args: [LOOPBACK, '--seed', seed], settings: SETTINGS }, async ({ page }) => {
      const press = await connect(page);
      for (const name of [/^Bembel/, 'Start']) await button(page, name).click();
      await untilAtRest(page);
      const times = await answers(page, press, seed);
      const row = (what: string, share: number): Row =>
        atMost(`a press by ${device} to its frame, ${what}, beside one frame`, percentile(times, share), FRAME_MS, 3);
      rows.push(row('median', 0.5), row('95th percentile', 0.95));
    });
  }
  return rows;
}
