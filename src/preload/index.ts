import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Requests } from '#shared/bridge.ts';
import type { RoomEvent } from '#shared/phones/room.ts';
import { NOTICE_CHANNEL, requestChannel, ROOM_CHANNEL } from '../main/channels.ts';

const request =
  <Name extends keyof Requests>(name: Name) =>
  (...args: Parameters<Requests[Name]>): Promise<Awaited<ReturnType<Requests[Name]>>> =>
    ipcRenderer.invoke(requestChannel(name), ...args);

const listeners: ((notice: string) => void)[] = [];
const unheard: string[] = [];

ipcRenderer.on(NOTICE_CHANNEL, (_event, notice: string) => {
  if (listeners.length === 0) unheard.push(notice);
  for (const listener of listeners) listener(notice);
});

const bridge: Bridge = {
  launch: request('launch'),
  saveSettings: request('saveSettings'),
  unfinished: request('unfinished'),
  start: request('start'),
  record: request('record'),
  resume: request('resume'),
  send: request('send'),
  leave: request('leave'),
  watch: request('watch'),
  quit: request('quit'),
  party: request('party'),
  saveParty: request('saveParty'),
  summaries: request('summaries'),
  storedRecord: request('storedRecord'),
  erase: request('erase'),
  exportMatches: request('exportMatches'),
  exportText: request('exportText'),
  exportPicture: request('exportPicture'),
  importFile: request('importFile'),
  displays: request('displays'),
  room: request('room'),
  showPanels: request('showPanels'),
  onRoom(listener) {
    ipcRenderer.on(ROOM_CHANNEL, (_event, event: RoomEvent) => listener(event));
  },
  onNotice(listener) {
    listeners.push(listener);
    for (const notice of unheard.splice(0)) listener(notice);
  },
};

contextBridge.exposeInMainWorld('plunk', bridge);
