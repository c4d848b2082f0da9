import type { PanelAnswer, Control } from '#shared/host/phones/panel.ts';
import { useState } from 'preact/hooks';

export type Press = (answer: PanelAnswer, clock: number) => void;

/** Each is keyed by its control's id, so that it lives exactly as long as its prompt. */
export interface ControlProps<Kind extends Control['kind']> {
  control: Extract<Control, { kind: Kind }>;
  press: Press;
}

type Reply = (clock: number, more?: Pick<PanelAnswer, 'text' | 'swipe'>) => void;

export function useReply(control: Control, press: Press): Reply {
  const [shownAt] = useState(() => performance.now());
  return (clock, more) => press({ control: control.id, shownMs: Math.max(0, clock - shownAt), ...more }, clock);
}

/** A click by keyboard or screen reader. A finger is heard through pointer events instead. */
export const isFingerless = (click: MouseEvent): boolean => click.detail === 0;
