import { t } from '#shared/text/index.ts';
import type { Notify } from '../notices.ts';
import { whyUnwritten } from './files.ts';

export const RETRY_MS = 3000;

type Subject = 'match' | 'settings' | 'party';

/** Writes at once. What fails is kept and tried again, with one notice when trouble starts and one when it ends. */
export class Outbox<Value> {
  readonly #subject: Subject;
  readonly #write: (key: string, value: Value) => void;
  readonly #notify: Notify;
  readonly #unsaved = new Map<string, Value>();
  #retry: NodeJS.Timeout | undefined;

  constructor(subject: Subject, write: (key: string, value: Value) => void, notify: Notify) {
    this.#subject = subject;
    this.#write = write;
    this.#notify = notify;
  }

  /** Newer than what is on the disk. */
  get unsaved(): ReadonlyMap<string, Value> {
    return this.#unsaved;
  }

  put(key: string, value: Value): void {
    this.#unsaved.set(key, value);
    this.flush();
  }

  /** Gives up on a value that something newer has replaced. */
  cancel(key: string): void {
    this.#unsaved.delete(key);
  }

  flush(): void {
    let cause: string | undefined;
    for (const [key, value] of this.#unsaved) {
      try {
        this.#write(key, value);
        this.#unsaved.delete(key);
      } catch (error) {
        cause = whyUnwritten(error);
      }
    }

    if (cause && !this.#retry) {
      this.#retry = setInterval(() => this.flush(), RETRY_MS).unref();
      this.#notify(
        t(
          '{subject, select, match {The match} settings {The settings} other {The guest list}} could not be saved: {cause}. Play on; Plunk keeps trying.',
          { subject: this.#subject, cause },
        ),
      );
    } else if (!cause && this.#retry) {
      clearInterval(this.#retry);
      this.#retry = undefined;
      this.#notify(
        t(
          '{subject, select, match {The match} settings {The settings} other {The guest list}} could be saved again. Nothing was lost.',
          { subject: this.#subject },
        ),
      );
    }
  }
}
