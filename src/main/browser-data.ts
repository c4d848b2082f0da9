import { accessSync, constants, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';

function writableOrScratch(folder: string): string {
  try {
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    const scratch = mkdtempSync(join(tmpdir(), 'plunk-'));
    app.on('quit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
    return scratch;
  }
}

/** In a read-only folder Chromium cannot make its lock, and would take that for a Plunk that is already running. */
export function placeBrowserData(dataFolder: string): void {
  const folder = writableOrScratch(dataFolder);
  app.setPath('userData', folder);
  app.setPath('sessionData', join(folder, 'chromium'));
}
