import { useHost } from '../../ui/host.ts';

/** The style sheet does the rest: it draws the picture smaller, in the same shape, in the middle of the window. */
export function watchOverscan(): void {
  const show = (overscan: number): void => document.documentElement.style.setProperty('--overscan', String(overscan));
  show(useHost.getState().settings.overscan);
  useHost.subscribe(({ settings }, before) => settings !== before.settings && show(settings.overscan));
}
