import { rmSync } from 'node:fs';
import { GAME_IDS } from '#shared/games/index.ts';
import { range } from '#shared/lists.ts';
import { nightSchema } from '#shared/party/party.ts';
import { median } from 'es-toolkit';
import { partyNamed, played, playedAt } from '../src/main/storage/season-testing.ts';
import { expect, test } from './support/index.ts';
import { button, TOP } from './support/playing.ts';
import { Plunk } from './support/plunk.ts';
import { Profile } from './support/profile.ts';

const MATCHES = 5000;
const A_NIGHT = 25;
const ROUNDS = Number(process.env.PLUNK_ROUNDS ?? 5);
const DAY_MS = 24 * 60 * 60 * 1000;

function fill(profile: Profile, matches: number): void {
  const party = partyNamed(
    'tonight',
    range(24).map((index) => `Guest ${index + 1}`),
  );
  const records = GAME_IDS.map((game) => played(game, game));
  const earlier = range(matches / A_NIGHT)
    .slice(1)
    .map((ago) => nightSchema.parse({ ...party.nights[0], id: `night-${ago}`, startedAt: Date.now() - ago * DAY_MS }));
  const nights = [...earlier.toReversed(), ...party.nights];
  for (const index of range(matches)) {
    const night = Math.floor(index / A_NIGHT);
    const people = range(4).map((seat) => party.people[(index + seat * (1 + (night % 5))) % party.people.length]!);
    const at = { ...party, people, nights: [nights[night]!] };
    const record = playedAt(at, records[index % records.length]!, `match-${index}`);
    profile.write(`matches/finished/match-${index}.json`, JSON.stringify(record));
  }
  profile.write('party.json', JSON.stringify({ ...party, nights }));
  profile.write('settings.json', JSON.stringify(TOP));
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function running<Value>(profile: Profile, work: (plunk: Plunk, startUp: number) => Promise<Value>) {
  const plunk = new Plunk(profile, []);
  try {
    const startUp = await timed(async () => {
      await plunk.start();
      await button(plunk.page, /^Tonight/).waitFor();
    });
    const value = await work(plunk, startUp);
    expect(plunk.errors).toEqual([]);
    return value;
  } finally {
    await plunk.stop();
  }
}

const rebuild = ({ page }: Plunk) =>
  page.evaluate(async () => {
    const start = performance.now();
    await window.plunk.ask('summaries', 'tonight');
    const tonight = performance.now() - start;
    const { changed } = JSON.parse(await window.plunk.ask('summariesSince', 0)) as { changed: unknown[] };
    return { length: changed.length, tonight, all: performance.now() - start };
  });

async function measure({ page }: Plunk, startUp: number): Promise<Record<string, number>> {
  const ask = (night?: string) =>
    page.evaluate(async (id) => {
      const start = performance.now();
      await (id ? window.plunk.ask('summaries', id) : window.plunk.ask('summariesSince', 0));
      return performance.now() - start;
    }, night);
  // From the press until the board has been drawn, measured in the page.
  const open = (name: RegExp) =>
    page
      .getByText(name)
      .last()
      .evaluate(async (element: HTMLElement) => {
        const start = performance.now();
        element.click();
        do await new Promise(requestAnimationFrame);
        while (document.querySelector('[role=dialog] [aria-busy=true]'));
        await new Promise(requestAnimationFrame);
        return performance.now() - start;
      });

  const first = await ask('tonight');
  const again = await ask('tonight');
  await button(page, /^Tonight/).press('Enter');
  return {
    'start-up': startUp,
    'tonight’s summaries, first': first,
    'tonight’s summaries, again': again,
    'plunk board': await open(/^Plunk board$/),
    'plunk board, all time': await open(/^All time$/),
    'all summaries': await ask(),
  };
}

test('start-up and the plunk board, with 5,000 matches and with none', async ({ profile: full }) => {
  const empty = new Profile();
  try {
    fill(empty, 0);
    fill(full, MATCHES);
    await running(empty, rebuild);
    const rebuilt = await running(full, async (plunk) => {
      const stalls = await plunk.app.evaluateHandle(() => {
        const watch = { last: performance.now(), longest: 0 };
        setInterval(() => {
          watch.longest = Math.max(watch.longest, performance.now() - watch.last);
          watch.last = performance.now();
        }, 5).unref();
        return watch;
      });
      return { ...(await rebuild(plunk)), stall: await stalls.evaluate(({ longest }) => longest) };
    });
    expect(rebuilt.length).toBe(MATCHES);
    console.log(
      `With no index: tonight in ${Math.round(rebuilt.tonight)} ms, all in ${Math.round(rebuilt.all)} ms.`,
      `The main process paused for at most ${Math.round(rebuilt.stall)} ms.`,
    );

    // In turns, so that whatever else the computer is doing slows both alike.
    const rounds: Record<string, number>[][] = [];
    while (rounds.length < ROUNDS) rounds.push([await running(empty, measure), await running(full, measure)]);
    const rows = Object.keys(rounds[0]![0]!).map((figure) => {
      const [none = 0, many = 0] = [0, 1].map((side) => median(rounds.map((round) => round[side]![figure]!)));
      const ratio = Number((many / none).toFixed(2));
      return [figure, { 'none, ms': Math.round(none), '5,000, ms': Math.round(many), ratio }];
    });
    console.table(Object.fromEntries(rows));
  } finally {
    rmSync(empty.folder, { recursive: true, force: true, maxRetries: 5 });
  }
});
