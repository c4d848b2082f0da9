import { t } from '#shared/text/index.ts';
/** Four people can share a keyboard: each has four keys to move and one to act. Codes name places, not letters. */
export const KEY_ZONES = {
  wasd: { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD', confirm: 'KeyE' },
  fcvb: { up: 'KeyF', left: 'KeyC', down: 'KeyV', right: 'KeyB', confirm: 'KeyG' },
  ijkl: { up: 'KeyI', left: 'KeyJ', down: 'KeyK', right: 'KeyL', confirm: 'KeyO' },
  arrows: { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight', confirm: 'Enter' },
} as const;
export type KeyZone = keyof typeof KEY_ZONES;

/** What one person holds. */
export type Controller = KeyZone | 'mouse' | `pad-${number}`;

/** Right and down are positive, and each runs from -1 to 1. */
export interface Stick {
  x: number;
  y: number;
}

/** How each connected controller is being pushed right now. */
export const sticks = new Map<Controller, Stick>();

export const isPad = (controller: Controller): boolean => controller.startsWith('pad');

const LABELS: Partial<Record<Controller, { move: string; act: string }>> = {
  wasd: { move: 'WASD', act: 'E' },
  fcvb: { move: 'FCVB', act: 'G' },
  ijkl: { move: 'IJKL', act: 'O' },
  arrows: { move: t('Arrows'), act: 'Enter' },
  mouse: { move: t('Mouse'), act: t('Click') },
};

export const labelsOf = (controller: Controller): { move: string; act: string } =>
  LABELS[controller] ?? { move: t('Pad {number}', { number: Number(controller.slice('pad-'.length)) + 1 }), act: 'A' };
