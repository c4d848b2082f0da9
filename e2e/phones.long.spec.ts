import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '#shared/lists.ts';
import { WebSocket } from 'ws';
import { expect, test } from './support/index.ts';
import { letPhonesJoin, LOOPBACK } from './support/phones-room.ts';
import { WirePhone } from './support/phones-wire.ts';
import { button, TOP } from './support/playing.ts';

const PHONES = 24;
const ROLLS = 1000;
const FRAME_MS = 1000 / 60;
/** Between presses, so that no panel of the last is taken for the answer to the next. */
const PAUSE_MS = 30;
const NAMES = range(PHONES).map((seat) => `Guest ${seat + 1}`);

/** From `send` until the last of `arrivals`. */
async function timed(arrivals: Promise<unknown>[], send: () => void): Promise<number> {
  const began = performance.now();
  send();
  await Promise.all(arrivals);
  return performance.now() - began;
}

async function bareBroadcast() {
  const server = fork(new URL('support/phones-broadcast.js', import.meta.url), { execArgv: [] });
  const [port] = await once(server, 'message');
  const clients = range(PHONES).map(() => new WebSocket(`ws://127.0.0.1:${port}`));
  await Promise.all(clients.map((client) => once(client, 'open')));
  return {
    time: (text: string) =>
      timed(
        clients.map((client) => once(client, 'message')),
        () => clients[0]!.send(text),
      ),
    stop: () => server.kill(),
  };
}

const changed = async (phone: WirePhone, before = JSON.stringify(phone.panel)): Promise<void> => {
  do await once(phone, 'panel', { signal: AbortSignal.timeout(20_000) });
  while (JSON.stringify(phone.panel) === before);
};

/** Until a panel arrives that lets somebody act. */
function nextOffer(phones: WirePhone[]): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!phones.some(({ due }) => due)) return;
      for (const phone of phones) phone.off('panel', look);
      resolve();
    };
    for (const phone of phones) phone.on('panel', look);
    look();
  });
}

function figures(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => Number(sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(2));
  return { median: at(0.5), p95: at(0.95) };
}

test('24 phones play Biscuit for 1,000 rolls', async ({ launch }) => {
  const setups = { biscuit: { game: 'biscuit' as const, players: NAMES.map((name) => ({ name })) } };
  const plunk = await launch({ settings: { ...TOP, setups }, args: [LOOPBACK] });
  const room = await letPhonesJoin(plunk.page);
  const phones: WirePhone[] = [];
  for (const name of NAMES) phones.push(await WirePhone.join(room, name));
  for (const name of ['Back', /^Biscuit/, 'Start']) await button(plunk.page, name).click();

  const bare = await bareBroadcast();
  const times = { plunk: [] as number[], next: [] as number[], bare: [] as number[] };
  try {
    while (times.plunk.length < ROLLS) {
      await nextOffer(phones);
      await sleep(PAUSE_MS);
      const due = phones.filter((each) => each.due);
      const [phone] = due;
      const control = phone?.due;
      if (!phone || !control) continue;

      if (control.kind !== 'swipe') {
        const answered = due.map((each) => changed(each));
        for (const each of due) each.press({ control: each.due!.id });
        await Promise.all(answered);
        continue;
      }
      // In turns, so that whatever else the computer is doing slows both alike.
      times.bare.push(await bare.time(JSON.stringify({ type: 'panel', panel: phone.panel })));
      const copies = times.plunk.length % 10 === 0 ? 2 : 1;
      const roll = () => phone.press({ control: control.id, swipe: { heading: 0, length: 0.5 } }, copies);
      const updates = phones.map((each) => changed(each));
      const began = performance.now();
      times.plunk.push(await timed(updates, roll));
      await nextOffer(phones);
      times.next.push(performance.now() - began);
    }
  } finally {
    bare.stop();
    for (const phone of phones) phone.close();
  }

  await plunk.stop();
  const actions = plunk.records()[0]!.actions as { type: string }[];
  expect(actions.filter(({ type }) => type === 'roll')).toHaveLength(ROLLS);

  const [ours, theirs] = [figures(times.plunk), figures(times.bare)];
  console.table({
    'press to all 24 phones, ms': ours,
    'press to the next prompt, ms': figures(times.next),
    'bare ws broadcast, ms': theirs,
  });
  console.log(`The goal for the 95th percentile is ${Math.max(5 * theirs.p95, FRAME_MS).toFixed(1)} ms.`);
});
