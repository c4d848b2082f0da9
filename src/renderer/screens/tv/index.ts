import { watchCursor } from './cursor.ts';
import { returnToSettings } from './language.ts';
import { watchOverscan } from './overscan.ts';
import './tv.css';

/** Call it once the settings are loaded. */
export function watchTv(): void {
  watchCursor();
  watchOverscan();
  returnToSettings();
}
