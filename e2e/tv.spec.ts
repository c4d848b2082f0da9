import type { Page } from '@playwright/test';
import { stopClock } from './support/clock.ts';
import { expect, SMALL, test, type Plunk } from './support/index.ts';
import { plugInGamepads } from './support/gamepad.ts';
import { button, TOP } from './support/playing.ts';

const option = (page: Page, field: string, name: string) =>
  page.getByRole('group', { name: field, exact: true }).getByRole('button', { name });

const stored = ({ profile }: Plunk): unknown => JSON.parse(profile.read('settings.json'));

const menuItems = ({ app }: Plunk) =>
  app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!
      .items.flatMap(({ submenu }) => submenu!.items)
      .map(({ label, role }) => ({ label, role })),
  );

test.use(SMALL);

test('F11 is remembered, and the window finds its display whenever that is there', async ({ launch }) => {
  const plunk = await launch({ settings: TOP });
  const { app, page } = plunk;
  await button(page, 'Settings').click();

  // A virtual display has no window manager and no second screen, so this stands in for both.
  const rig = await app.evaluateHandle(({ BrowserWindow, screen }) => {
    const window = BrowserWindow.getAllWindows()[0]!;
    const laptop = screen.getPrimaryDisplay();
    const bounds = { x: 9000, y: 0, width: 1920, height: 1080 };
    const tv = { ...laptop, id: 7, label: 'Telly', bounds, workArea: bounds };
    const state = { bounds: laptop.bounds, full: false };
    window.getBounds = () => state.bounds;
    window.setBounds = (to) => Object.assign(state, { bounds: to });
    window.isFullScreen = () => state.full;
    window.setFullScreen = (full) => {
      state.full = full;
      window.emit(full ? 'enter-full-screen' : 'leave-full-screen');
    };
    return {
      where: () => ({ onTv: state.bounds.x === bounds.x, full: state.full }),
      f11: () => window.webContents.sendInputEvent({ type: 'keyDown', keyCode: 'F11' }),
      plug: (plugged: boolean) => {
        screen.getAllDisplays = () => (plugged ? [tv, laptop] : [laptop]);
        screen.emit(plugged ? 'display-added' : 'display-removed');
      },
    };
  });
  const where = () => rig.evaluate((self) => self.where());

  await rig.evaluate((self) => self.f11());
  await expect(option(page, 'Full screen', 'On')).toHaveAttribute('aria-pressed', 'true');
  await rig.evaluate((self) => self.plug(true));
  await option(page, 'Display', 'Telly').click();
  await expect.poll(where).toEqual({ onTv: true, full: true });

  if (process.platform !== 'darwin') {
    const frame = await app.browserWindow(page);
    expect(await frame.evaluate((self) => self.isMenuBarVisible() || self.isMenuBarAutoHide())).toBe(false);
  }

  await rig.evaluate((self) => self.plug(false));
  await expect.poll(where).toMatchObject({ onTv: false, full: true });
  await expect(page.getByText('Yours is unplugged')).toBeVisible();
  await rig.evaluate((self) => self.plug(true));
  await expect.poll(where).toMatchObject({ onTv: true, full: true });
  expect(stored(plunk)).toMatchObject({ fullScreen: true, display: '7' });
});

test('the margin shrinks the picture, the cursor hides, and the language follows the system', async ({ launch }) => {
  const plunk = await launch({ settings: { ...TOP, overscan: 0.04 }, args: ['--lang=de-AT'], size: [1920, 1080] });
  const { page } = plunk;
  await button(page, 'Einstellungen').click();
  const items = await menuItems(plunk);
  expect(items).toContainEqual({ label: 'Einfügen', role: 'paste' });
  expect(items.filter(({ role }) => /reload|devtools/i.test(role ?? ''))).toEqual([]);

  await option(page, 'Sprache', 'English').click();
  await option(page, 'TV margin', 'More').click();
  expect(await menuItems(plunk)).toContainEqual({ label: 'Paste', role: 'paste' });
  const picture = { x: 96, y: 54, width: 1728, height: 972 };
  expect(await page.locator('.tv-corners').boundingBox()).toEqual(picture);
  await expect.poll(() => page.locator('canvas').boundingBox()).toEqual(picture);

  const cursorAfter = async (act: Promise<void>) => {
    await act;
    return page.evaluate(() => getComputedStyle(document.body).cursor);
  };
  const pad = await plugInGamepads(page);
  await pad.tap('Up');
  await page.mouse.move(30, 30);
  expect(await cursorAfter(pad.tap('Up'))).toBe('none');
  const clock = await stopClock(plunk);
  expect(await cursorAfter(page.mouse.move(10, 10))).toBe('auto');
  expect(await cursorAfter(page.keyboard.press('ArrowUp'))).toBe('none');
  expect(await cursorAfter(page.mouse.move(20, 20))).toBe('auto');
  expect(await cursorAfter(clock.advance(3000))).toBe('none');
});
