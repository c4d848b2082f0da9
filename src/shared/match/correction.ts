import { z } from 'zod';
import { index } from '../engine/fields.ts';
import type { MatchRecord } from '../engine/record.ts';
import { openingState, rule, type Entry } from '../engine/referee.ts';
import { isRefusal, refuse, type AnyAction, type Meta, type Refusal, type Rules } from '../engine/rules.ts';
import { t } from '../text/index.ts';
import { isSimulated } from './plays.ts';

/** Changes, removes or inserts the action at `index`. */
export const correctionSchema = z.strictObject({
  index,
  /** Absent to remove it. */
  action: z.looseObject({ type: z.string() }).optional(),
  insert: z.boolean().optional(),
});
export type Correction = z.infer<typeof correctionSchema>;

/** A later action that the correction leaves without a place. `index` is where it stood before. */
export interface Misfit extends Refusal {
  index: number;
}

/** Replays a match with one action put right. Later ones that no longer fit are left out, and named. */
export function correct(
  rules: Rules,
  record: MatchRecord,
  { index: at, action, insert }: Correction,
): { entries: Entry[]; misfits: Misfit[] } | Refusal {
  const { actions } = record;
  if (at >= actions.length + Number(insert ?? false))
    return refuse(t('The match has no entry {number}.', { number: at + 1 }));
  if (!insert && isSimulated(actions[at] as AnyAction))
    return refuse(t('Plunk’s own dice made this throw, so it stays as it fell.'));

  const entries: Entry[] = [];
  const add = (input: unknown): Refusal | undefined => {
    const entry = rule(rules, entries.at(-1)?.state ?? openingState(rules, record), input);
    if (isRefusal(entry)) return entry;
    entries.push(entry);
    return undefined;
  };

  actions.slice(0, at).forEach(add);
  const refusal = action && add({ ...action, meta: { ...(action.meta as Meta | undefined), corrected: true } });
  if (refusal) return refusal;
  const resume = insert ? at : at + 1;
  const misfits = actions.slice(resume).flatMap((later, offset) => {
    const misfit = add(later);
    return misfit ? { ...misfit, index: resume + offset } : [];
  });
  return { entries, misfits };
}
