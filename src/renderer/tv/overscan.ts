import { useApp } from '../app-store.ts';

/** The style sheet does the rest: it draws the picture smaller, in the same shape, in the middle of the window. */
export function watchOverscan(): void {
  const show = (overscan: number): void => document.documentElement.style.setProperty('--overscan', String(overscan));
  show(useApp.getState().settings.overscan);
  useApp.subscribe(({ settings }, before) => settings !== before.settings && show(settings.overscan));
}

export type Pointer = Pick<PointerEvent, 'clientX' | 'clientY'>;

/** Where the pointer would be, over the same thing, if the picture filled the window. */
export function inFullPicture({ clientX, clientY }: Pointer): Pointer {
  const { overscan } = useApp.getState().settings;
  const stretch = (at: number, length: number): number => (at - overscan * length) / (1 - 2 * overscan);
  return { clientX: stretch(clientX, innerWidth), clientY: stretch(clientY, innerHeight) };
}
