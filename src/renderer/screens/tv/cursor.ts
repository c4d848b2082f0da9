import { debounce } from 'es-toolkit';
import { onAnyPress } from '../../input/presses.ts';

const IDLE_MS = 3000;

/** The cursor shows only while the mouse is in use. */
export function watchCursor(): void {
  const { classList } = document.documentElement;
  const hide = (): void => classList.add('tv-no-cursor');
  const hideSoon = debounce(hide, IDLE_MS);
  const show = (): void => {
    classList.remove('tv-no-cursor');
    hideSoon();
  };
  addEventListener('pointermove', show, { capture: true });
  addEventListener('pointerdown', show, { capture: true });
  addEventListener('keydown', hide, { capture: true });
  onAnyPress(hide);
  hideSoon();
}
