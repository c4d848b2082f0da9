import { t } from '#shared/text/index.ts';
import { app, dialog, type BrowserWindow } from 'electron';
import type { Sharing } from './sharing.ts';
import type { Storage } from './storage/index.ts';

const [ELSEWHERE, ANYWAY, STAY] = [0, 1, 2];

/** Holds the window open while something is unsaved. Quitting closes it too, so this covers every way out. */
export function guardQuitting(window: BrowserWindow, { matches, guests }: Storage, sharing: Sharing): void {
  let state: 'open' | 'asking' | 'leaving' = 'open';

  async function mayLeave(): Promise<boolean> {
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: t(
        '{count, plural, =0 {The guest list} one {One match} other {# matches}} could not be saved. If you quit now, the latest changes are lost.',
        { count: matches.unsaved().length },
      ),
      detail: t(
        'The disk may be full or read-only. Save a file elsewhere, such as on a USB stick, and import it later.',
      ),
      buttons: [t('Save elsewhere…'), t('Quit anyway'), t('Stay')],
      defaultId: ELSEWHERE,
      cancelId: STAY,
    });
    return response === ANYWAY || (response === ELSEWHERE && (await sharing.exportUnsaved()));
  }

  async function ask(): Promise<void> {
    state = 'asking';
    state = (await mayLeave().catch(() => false)) ? 'leaving' : 'open';
    if (state === 'leaving') app.quit();
  }

  window.on('close', (event) => {
    for (const store of [matches, guests]) store.flush();
    const isSaved = matches.unsaved().length === 0 && !guests.hasUnsaved;
    if (isSaved || state === 'leaving') return;
    event.preventDefault();
    if (state === 'open') void ask();
  });
}
