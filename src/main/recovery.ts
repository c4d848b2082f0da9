import { app, dialog, type BrowserWindow } from 'electron';
import { t } from '#shared/text/index.ts';
import { Crashes } from './crashes.ts';
import type { Notices } from './notices.ts';

interface Rescue {
  notices: Notices;
  reload(): void;
  leaveMatch(): void;
}

/** With no page to say it, the system's own dialog must. */
async function wantsAnotherTry(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: t('Plunk’s screen keeps crashing.'),
    buttons: [t('Try again'), t('Quit')],
    cancelId: 1,
  });
  return response === 0;
}

/** The match and the phones live in this process, so a crashed page has only to be loaded again. */
export function recoverFromCrashes(window: BrowserWindow, rescue: Rescue): void {
  const crashes = new Crashes();
  async function recover(): Promise<void> {
    if (window.isDestroyed()) return;
    const way = crashes.note(performance.now());
    if (way !== 'match') rescue.leaveMatch();
    if (way === 'none' && !(await wantsAnotherTry(window))) return app.quit();
    rescue.notices.post(
      way === 'match'
        ? t('The screen crashed and is back. No throw was lost.')
        : t('The screen crashed several times, so Plunk went back to the menu.'),
    );
    rescue.reload();
  }

  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    rescue.notices.hold();
    // Chromium is still tidying up, and a navigation from inside this event can bring it down too.
    setTimeout(() => void recover());
  });
}
