import { expect, type Page } from '@playwright/test';
import type { Room } from '#shared/host/phones/room.ts';
import { button, hostView } from './playing.ts';

export const LOOPBACK = '--phones-address=127.0.0.1';

/** From the menu. The page of phones stays open. */
export async function letPhonesJoin(tv: Page): Promise<Room> {
  await button(tv, /^Phones/).click();
  await button(tv, 'Let phones join').click();
  await expect(tv.getByRole('img', { name: 'QR code to join' })).toBeVisible();
  const room = (await hostView(tv)).room!;
  expect(room.ip).toBe('127.0.0.1');
  return room;
}
