import type { Flick } from '#shared/physics/roll.ts';
import { useEffect, useEffectEvent, type MouseEvent } from 'react';
import { useDevice, type Press } from './presses.ts';

/** Fractions of the window's height. */
const SHORTEST_FLICK = 0.02;
const FULL_POWER_PER_SECOND = 4;

export function watchMouse(): void {
  addEventListener('pointerdown', () => useDevice.setState('mouse', true), { capture: true });
}

/** In a match Space belongs to the game, so a clicked button must not keep the focus. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();

export const isOnTable = ({ target, button }: PointerEvent): boolean =>
  target instanceof HTMLCanvasElement && button === 0;

function flickOf(from: PointerEvent, to: PointerEvent): Flick | undefined {
  const [right, up] = [to.clientX - from.clientX, from.clientY - to.clientY];
  const length = Math.hypot(right, up) / innerHeight;
  if (length < SHORTEST_FLICK) return undefined;
  const seconds = Math.max(to.timeStamp - from.timeStamp, 1) / 1000;
  return { power: Math.min(length / seconds / FULL_POWER_PER_SECOND, 1), heading: Math.atan2(right, up) };
}

/** Reports a drag across the table. A plain click is reported without a flick. */
export function useFlick(onFlick: (flick?: Flick) => void): void {
  const report = useEffectEvent(onFlick);
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    let from: PointerEvent | undefined;
    addEventListener('pointerdown', (event) => (from = isOnTable(event) ? event : undefined), { signal });
    addEventListener('pointerup', (to) => from && report(flickOf(from, to)), { signal });
    return () => stop.abort();
  }, []);
}

export type Pointer = Pick<PointerEvent, 'clientX' | 'clientY'>;

/** Where the pointer would be, over the same thing, if the picture had no TV margin and filled the window. */
function inFullPicture({ clientX, clientY }: Pointer): Pointer {
  const { left, top, width, height } = (document.querySelector('#root') ?? document.body).getBoundingClientRect();
  return { clientX: ((clientX - left) * innerWidth) / width, clientY: ((clientY - top) * innerHeight) / height };
}

/** Has the mouse's button count as `confirm` and `release` over the table, and reports its moves. */
export function useMouseOnTable(onPress: (press: Press) => void, onMove?: (at: Pointer) => void): void {
  const hear = useEffectEvent((event: PointerEvent) => {
    if (event.type === 'pointerup') onPress({ command: 'release', controller: 'mouse' });
    else if (isOnTable(event)) onPress({ command: 'confirm', controller: 'mouse' });
    else if (event.type === 'pointermove') onMove?.(inFullPicture(event));
  });
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['pointerdown', 'pointerup', 'pointermove'] as const) {
      addEventListener(type, (event) => hear(event), { signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
}
