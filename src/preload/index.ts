import { CHANNELS, type Bridge, type WindowView } from '#shared/host/bridge.ts';
import { contextBridge, ipcRenderer } from 'electron';

const bridge: Bridge = {
  ask: (name, ...args) => ipcRenderer.invoke(CHANNELS.request, name, args),
  onView: (listener) => void ipcRenderer.on(CHANNELS.view, (_event, change: Partial<WindowView>) => listener(change)),
  onNotice: (listener) => void ipcRenderer.on(CHANNELS.notice, (_event, notice: string) => listener(notice)),
};

contextBridge.exposeInMainWorld('plunk', bridge);
