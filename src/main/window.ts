import { BrowserWindow, screen } from 'electron';

/** Shown at once, dark and empty, rather than after the scene has loaded. */
export function openWindow(preload: string): BrowserWindow {
  const window = new BrowserWindow({
    ...screen.getPrimaryDisplay().workArea,
    minWidth: 640,
    minHeight: 480,
    title: 'Plunk',
    autoHideMenuBar: true,
    backgroundColor: '#1a110b',
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // A throw must come to its end in a minimised window too.
      backgroundThrottling: false,
    },
  });

  const page = window.webContents;
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-frame-navigate', (event) => event.preventDefault());
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.focus();
}
