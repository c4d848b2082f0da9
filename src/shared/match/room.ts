import { additionsIn, bytesIn, lengthOf, MB, MOST } from '../engine/limits.ts';
import { MAX_RECORD_BYTES, type MatchRecord } from '../engine/record.ts';
import { refuse, type Refusal } from '../engine/rules.ts';
import { t } from '../text/index.ts';

/** Kept free for what is never refused: an undo, a pass, the end of the match. */
const SPARE_BYTES = MB;
const SPARE_ENTRIES = 10;

/** More than the host adds to any entry by itself. */
const NOTES_BYTES = 8192;

/** How much more a record can take. It counts down by a high guess, and measures only when that has run out. */
export class Room {
  readonly #record: () => MatchRecord;
  #bytes = 0;
  #entries = 0;

  constructor(record: () => MatchRecord) {
    this.#record = record;
  }

  take(entry: object): Refusal | undefined {
    // No character takes more than six bytes in JSON.
    const bytes = NOTES_BYTES + 6 * JSON.stringify(entry).length;
    const fits = (): boolean => this.#entries > 0 && this.#bytes >= bytes;
    if (!fits()) this.#measure();
    if (!fits()) return refuse(t('This match is as long as a match can be. End it, and start a new one.'));
    this.#bytes -= bytes;
    this.#entries--;
    return undefined;
  }

  #measure(): void {
    const record = this.#record();
    const { actions, meta } = record;
    const entries = actions.length + lengthOf(meta?.undone) + lengthOf(meta?.corrections);
    this.#bytes = MAX_RECORD_BYTES - SPARE_BYTES - bytesIn(JSON.stringify(record));
    this.#entries = Math.min(MOST.actions - entries, MOST.additions - additionsIn(actions)) - SPARE_ENTRIES;
  }
}
