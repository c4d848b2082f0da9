import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isRefusal } from '#shared/engine/rules.ts';
import { gameOf } from '#shared/games/index.ts';
import { MatchHost } from '#shared/match/host.ts';
import { botSetup } from '#shared/match/seats.ts';
import { expect, SMALL, test } from './support/index.ts';
import { BarePlunk } from './support/bare.ts';
import { button, ready, TOP } from './support/playing.ts';
import { networkSockets, runToExit } from './support/processes.ts';

test.use(SMALL);

test('the page is sandboxed, and has only the validated bridge', async ({ launch }) => {
  const { app, page } = await launch();
  const preferences = await app.evaluate(({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    return (contents as unknown as { getLastWebPreferences(): object }).getLastWebPreferences();
  });
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(await page.evaluate(() => ['require', 'process', 'plunk'].filter((name) => name in window))).toEqual([
    'plunk',
  ]);

  await expect(page.evaluate('plunk.ask("send", { type: "win" })')).rejects.toThrow('the arguments of send');
  await expect(page.evaluate('plunk.ask("changeSettings", { speed: 11 })')).rejects.toThrow('speed');
  await expect(page.evaluate('plunk.ask("toString")')).rejects.toThrow('Unknown request');
  expect(
    await page.evaluate(() => window.plunk.ask('send', { type: 'resume', match: '../../settings' })),
  ).toHaveProperty('refused');
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
});

test('nothing reaches the network, and no foreign script runs', async ({ launch }) => {
  let connections = 0;
  const server = createServer((_request, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const { app, page, errors } = await launch();
  expect(errors).toEqual([]);

  await expect(page.evaluate((to) => fetch(to), url)).rejects.toThrow('Failed to fetch');
  await expect(app.evaluate(({ net }, to) => net.fetch(to), url)).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
  expect(await page.evaluate((to) => window.open(to), url)).toBeNull();
  await page.evaluate(() => document.head.append(Object.assign(document.createElement('script'), { text: 'ran=1' })));
  expect(await page.evaluate(() => 'ran' in window)).toBe(false);
  await expect.poll(() => errors.join()).toContain('inline script');
  expect(errors.splice(0).filter((error) => !error.includes('Content Security Policy'))).toEqual([]);

  const prevented = await app.evaluate(
    ({ webContents }, to) =>
      new Promise((resolve) => {
        const [contents] = webContents.getAllWebContents();
        contents?.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
        void contents?.executeJavaScript(`location.href = '${to}'`);
      }),
    url,
  );
  expect(prevented).toBe(true);
  expect(await app.evaluate(({ session }) => session.defaultSession.getSpellCheckerLanguages())).toEqual([]);
  expect(connections).toBe(0);
  server.close();
});

test('a first start finds its light, fonts and sound in the app itself', async ({ launch }) => {
  const plunk = await launch();
  const { app, page } = plunk;
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.reload();
  const sounds = await page.evaluateHandle(() => {
    const heard = { count: 0 };
    for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
      prototype.start = new Proxy(Reflect.get(prototype, 'start'), {
        apply: (start, source, args) => (heard.count++, Reflect.apply(start, source, args)),
      });
    }
    return heard;
  });
  await button(page, /^Bembel/).click();
  await button(page, 'Start').click();
  await ready(page);
  await page.keyboard.press('Space');
  await expect.poll(() => sounds.evaluate(({ count }) => count)).toBeGreaterThan(0);

  const fonts = await page.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`));
  expect(fonts).toEqual(expect.arrayContaining(['Nunito Variable loaded', 'Alfa Slab One loaded']));
  await page.getByRole('main').evaluate((main) => main.style.setProperty('opacity', '0'));
  const brightness = () =>
    app.evaluate(async ({ webContents }) => {
      const picture = await webContents.getAllWebContents()[0]!.capturePage();
      const [blue = 0, green = 0, red = 0] = picture.resize({ width: 1, height: 1, quality: 'best' }).toBitmap();
      return (red + green + blue) / 3;
    });
  // The window's own background is 18.
  await expect.poll(brightness).toBeGreaterThan(50);
  expect(requests.length).toBeGreaterThan(0);
  expect(requests.filter((url) => !/^(app|data|blob):/.test(url))).toEqual([]);
});

test('launched as a player launches it, it has WebGL and holds no socket', async ({ profile }) => {
  const plunk = new BarePlunk(profile);
  try {
    await expect.poll(() => plunk.evaluate('document.querySelector("button") !== null')).toBe(true);
    expect(await plunk.evaluate('document.createElement("canvas").getContext("webgl2") !== null')).toBe(true);
    if (process.platform === 'linux') expect(networkSockets(Number(plunk.child.pid))).toEqual([]);
  } finally {
    await plunk.stop();
  }
});

test('the search for sockets finds one that is there', async () => {
  test.skip(process.platform !== 'linux');
  const before = networkSockets(process.pid).length;
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  expect(networkSockets(process.pid)).toHaveLength(before + 1);
  server.close();
});

test('a match goes on in the background, and keeps the display awake', async ({ launch }) => {
  const { app, page } = await launch();
  const frame = await app.browserWindow(page);
  expect(await frame.evaluate((self) => self.webContents.getBackgroundThrottling())).toBe(false);

  const awake = () => app.evaluate(({ powerSaveBlocker }) => [0, 1].some((id) => powerSaveBlocker.isStarted(id)));
  expect(await awake()).toBe(false);
  await page.evaluate((setup) => window.plunk.ask('send', { type: 'start', setup }), botSetup('bembel'));
  expect(await awake()).toBe(true);
  await page.evaluate(() => window.plunk.ask('send', { type: 'leave' }));
  expect(await awake()).toBe(false);
});

test('a throw ends once in a minimised window, as it would have undisturbed', async ({ launch }) => {
  // A bot throws at Ann's end, and she is next. With this seed the die can be caught, so the throw has steps to go.
  const setup = botSetup('beer-die-seated');
  setup.players[2] = { name: 'Ann' };
  const plunk = await launch({ seed: 2, settings: { ...TOP, speed: 'normal', setups: { [setup.game]: setup } } });
  const { page } = plunk;
  const frame = await plunk.app.browserWindow(page);
  await button(page, /^Seated/).click();
  // The host does not wait for a slow window, so the moment is taken from what the host sends it.
  const minimised = frame.evaluate(
    (self, folder) =>
      new Promise((resolve) => {
        const { readdirSync, readFileSync } = process.getBuiltinModule('node:fs');
        const send = self.webContents.send.bind(self.webContents);
        self.webContents.send = (channel, change) => {
          send(channel, change);
          if (change.match?.step !== 1) return;
          // Without a window manager, only hiding takes the window off the screen.
          self.minimize();
          self.hide();
          resolve(JSON.parse(readFileSync(`${folder}/${readdirSync(folder)[0]}`, 'utf8')));
        };
      }),
    plunk.profile.path('matches/unfinished'),
  );
  await button(page, 'Start').click();
  expect(await minimised).toMatchObject({ actions: [] });
  await ready(page, 1);
  expect(await frame.evaluate((self) => self.isVisible())).toBe(false);

  const [record] = plunk.records();
  const undisturbed = MatchHost.resume(gameOf(record!), { ...record!, actions: [] });
  if (isRefusal(undisturbed)) throw new Error(undisturbed.refused);
  while (undisturbed.send({ type: 'proceed', step: undisturbed.view.step }) === true);
  const facts = (actions: unknown[]) => actions.map((action) => ({ ...(action as object), meta: undefined }));
  expect(facts(record!.actions)).toEqual(facts(undisturbed.record.actions));
  expect(record!.actions).toHaveLength(1);

  await frame.evaluate((self) => self.show());
  await expect(page.getByRole('group', { name: 'Turn' })).toContainText('Ann');
  expect(plunk.records()).toEqual([record]);
});

test('a second instance gives way to the first', async ({ launch, profile }) => {
  const { app, page } = await launch();
  expect(await runToExit(profile)).toEqual({ status: 0, stderr: expect.stringContaining('already running') });
  expect(app.windows()).toEqual([page]);
});

test('a bad command line is explained', async ({ profile }) => {
  expect(await runToExit(profile, ['--demo', 'chess'])).toEqual({
    status: 2,
    stderr: expect.stringContaining('There is no demo of "chess"'),
  });
});
