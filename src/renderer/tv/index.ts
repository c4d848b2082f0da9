import type { Settings } from '#shared/settings.ts';
import { changeSettings } from '../app-store.ts';
import { watchCursor } from './cursor.ts';
import { returnToSettings } from './language.ts';
import { watchOverscan } from './overscan.ts';
import './tv.css';

declare global {
  /** Sent by the main process. */
  interface WindowEventMap {
    'plunk-displays': Event;
    'plunk-placed': CustomEvent<Pick<Settings, 'fullScreen' | 'display'>>;
  }
}

/** Call it once the settings are loaded. */
export function watchTv(): void {
  watchCursor();
  watchOverscan();
  returnToSettings();
  // Saved once more, in case a stale copy was already on its way when F11 was pressed.
  addEventListener('plunk-placed', ({ detail }) => changeSettings(detail));
}
