import { rollBeats, type Beat } from '../../match/beats';
import { call } from './calls';
import { HOLD, useDialog } from './dialog';
import type { BiscuitView, Motion } from './match';

export function beats(view: BiscuitView): Beat<Motion>[] {
  const holds = useDialog.getState() && view.next === 'automatic' && view.prompts.includes('join');
  return holds ? [...rollBeats(view), { ...HOLD, call: call(view) }] : rollBeats(view);
}
