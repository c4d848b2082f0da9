import { isRefusal } from '#shared/engine/game.ts';
import type { Room, RoomCommand } from '#shared/phones/room.ts';
import { create } from 'zustand';
import { notify } from '../app-store.ts';

/** Undefined while phones are not let in. */
export const useRoom = create<Room | undefined>(() => undefined);

/** The room follows by an event. Its copy in the answer may be overtaken by a later event, so only `look` takes that. */
export async function command(what: RoomCommand): Promise<void> {
  const room = await window.plunk.room(what);
  if (isRefusal(room)) notify(room.refused);
  else if (what.type === 'look') useRoom.setState(room, true);
}
