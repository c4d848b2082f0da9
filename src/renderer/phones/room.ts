import { isRefusal } from '@shared/engine/game';
import type { Room, RoomCommand } from '@shared/phones/room';
import { create } from 'zustand';
import { notify } from '../app-store';

/** Undefined while phones are not let in. */
export const useRoom = create<Room | undefined>(() => undefined);

export async function command(what: RoomCommand): Promise<void> {
  const room = await window.plunk.room(what);
  if (isRefusal(room)) notify(room.refused);
  else useRoom.setState(room, true);
}
