import { z } from 'zod';
import { index as whole } from '../engine/fields.ts';
import { FORMAT } from '../engine/record.ts';
import type { Entry } from '../engine/referee.ts';
import { isRefusal, refuse, type Refusal } from '../engine/rules.ts';
import { t } from '../text/index.ts';
import { correct, type Correction } from './correction.ts';
import { keepPasses } from './passes.ts';
import { isSimulated, playSchema, playsOf, wasAutomatic, type Play } from './plays.ts';
import type { Timeline } from './timeline.ts';

/** Reverses a correction, or its undo: when the match is `length` long, `actions` replace `count` from `index` on. */
const reversalSchema = z.object({ length: whole, index: whole, count: whole, actions: z.array(z.unknown()) });
type Reversal = z.infer<typeof reversalSchema>;

/** The stacks of undo and redo, each with its top last. They are saved with the record, and outlast a restart. */
export const trailSchema = z.object({
  /** Actions that redo would restore. */
  undone: z.array(z.unknown()).default([]),
  /** The plays that started undone throws, which start the same way again. Format 1 fixes the key's name. */
  owed: z.array(playSchema).default([]),
  corrections: z.array(reversalSchema).optional().catch(undefined),
  undoneCorrections: z.array(reversalSchema).optional().catch(undefined),
});
export type Trail = z.infer<typeof trailSchema>;

/** Every change to a match's timeline, and the way back from it. */
export class History {
  readonly #timeline: Timeline;
  #undone: unknown[];
  readonly #undoneReleases: Play[];
  readonly #corrections: Reversal[];
  #undoneCorrections: Reversal[];

  constructor(timeline: Timeline, { undone, owed, corrections = [], undoneCorrections = [] }: Trail) {
    this.#timeline = timeline;
    this.#undone = undone;
    this.#undoneReleases = owed;
    this.#corrections = corrections;
    this.#undoneCorrections = undoneCorrections;
  }

  get trail(): Trail {
    return {
      undone: this.#undone,
      owed: this.#undoneReleases,
      ...(this.#corrections.length > 0 && { corrections: this.#corrections }),
      ...(this.#undoneCorrections.length > 0 && { undoneCorrections: this.#undoneCorrections }),
    };
  }

  get canUndo(): boolean {
    return this.#timeline.entries.length + this.#corrections.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0 || this.#correctionIsNext;
  }

  /** How the next throw began before it was undone. */
  get undoneRelease(): Play | undefined {
    return this.#undoneReleases.at(-1);
  }

  /** Keeps the release of a throw that was called off in the air, unless it is already kept from an undo. */
  keepRelease(release: Play): void {
    if (this.#undoneReleases.length === 0) this.#undoneReleases.push(release);
  }

  add(action: unknown): true | Refusal {
    return this.#movedOn(this.#append(action));
  }

  replaceLast(action: unknown): true | Refusal {
    return this.#movedOn(this.#timeline.splice(this.#timeline.entries.length - 1, 1, [action]));
  }

  correct(correction: Correction, dropMisfits: boolean): true | Refusal {
    const timeline = this.#timeline;
    const before = [...timeline.entries];
    const actions = before.map(({ action }) => action);
    const corrected = correct(timeline.game.rules, { format: FORMAT, ...timeline.setup, actions }, correction);
    if (isRefusal(corrected)) return corrected;
    const { entries, misfits } = corrected;
    const [misfit] = misfits;
    if (misfit && !dropMisfits)
      return refuse(t('Entry {entry} would no longer fit. {why}', { entry: misfit.index + 1, why: misfit.refused }));

    const { index, insert } = correction;
    timeline.cut(index);
    for (const entry of entries.slice(index)) timeline.push(entry);
    keepPasses(timeline, before, index);
    const lastTouched = misfits.at(-1)?.index ?? (insert ? index - 1 : index);
    const replaced = actions.slice(index, lastTouched + 1);
    const { length } = entries;
    this.#corrections.push({ length, index, count: replaced.length + length - actions.length, actions: replaced });
    return this.#movedOn(corrected);
  }

  /** Takes back a person's last action or correction with all that followed by itself, or else one action of a bot. */
  undo(): true | Refusal {
    const decided = this.#timeline.entries.findLastIndex(({ action }) => !wasAutomatic(action));
    const corrected = this.#corrections.at(-1)?.length ?? -1;
    for (const { action } of this.#timeline.cut(Math.max(decided, corrected)).toReversed()) {
      this.#undone.push(action);
      this.#undoneReleases.push(...playsOf(action).slice(0, 1));
    }
    return corrected > decided ? this.#reverse(this.#corrections, this.#undoneCorrections) : true;
  }

  /** Restores what one undo took back. */
  redo(): true | Refusal {
    const decided = this.#correctionIsNext || !wasAutomatic(this.#undone.at(-1));
    let redone = this.#correctionIsNext ? this.#reverse(this.#undoneCorrections, this.#corrections) : this.#redoOne();
    if (!decided) return redone;
    while (redone === true && !this.#correctionIsNext && wasAutomatic(this.#undone.at(-1))) redone = this.#redoOne();
    return redone;
  }

  get #correctionIsNext(): boolean {
    return this.#undoneCorrections.at(-1)?.length === this.#timeline.entries.length;
  }

  #redoOne(): true | Refusal {
    const entry = this.#append(this.#undone.at(-1));
    if (isRefusal(entry)) return entry;
    this.#undone.pop();
    return true;
  }

  /** Makes the next reversal of one list, and notes on the other how to reverse that. */
  #reverse(from: Reversal[], to: Reversal[]): true | Refusal {
    for (const { index, count, actions } of from.splice(-1)) {
      const before = [...this.#timeline.entries];
      const replaced = this.#timeline.splice(index, count, actions);
      if (isRefusal(replaced)) return replaced;
      keepPasses(this.#timeline, before, index);
      const { length } = this.#timeline.entries;
      to.push({ length, index, count: actions.length, actions: replaced.map(({ action }) => action) });
    }
    return true;
  }

  #append(action: unknown): Entry | Refusal {
    const entry = this.#timeline.add(action);
    if (!isRefusal(entry) && isSimulated(entry.action)) this.#undoneReleases.pop();
    return entry;
  }

  /** Once something new has happened, there is nothing to redo. */
  #movedOn(change: object): true | Refusal {
    if (isRefusal(change)) return change;
    this.#undone = [];
    this.#undoneCorrections = [];
    return true;
  }
}
