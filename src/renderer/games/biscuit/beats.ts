import { rollBeats, type Beat } from '../../match/beats.ts';
import { call } from './calls.ts';
import { HOLD, someoneWaits, useDialog } from './dialog.ts';
import type { BiscuitView, Motion } from './match.ts';

/** Time to read how the roll ended before someone’s coming or going takes its place. */
const READ: Beat<Motion> = { seconds: 2, reveals: true };

function pauseAfter({ prompts, next }: BiscuitView): Beat<Motion> | undefined {
  if (!prompts.includes('join')) return undefined;
  if (useDialog.getState() && next === 'automatic') return HOLD;
  return someoneWaits() ? READ : undefined;
}

export function beats(view: BiscuitView): Beat<Motion>[] {
  const pause = pauseAfter(view);
  return pause ? [...rollBeats(view), { ...pause, call: call(view) }] : rollBeats(view);
}
