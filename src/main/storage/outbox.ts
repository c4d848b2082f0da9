import type { Notify } from '../notices';
import { errorCode } from './files';

export const RETRY_MS = 3000;

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'Plunk may not write to its folder',
  EPERM: 'Plunk may not write to its folder',
};

/** Writes at once. What fails is kept and tried again, with one notice when trouble starts and one when it ends. */
export class Outbox<Value> {
  readonly #subject: string;
  readonly #write: (key: string, value: Value) => void;
  readonly #notify: Notify;
  readonly #unsaved = new Map<string, Value>();
  #retry: NodeJS.Timeout | undefined;

  /** `subject` opens the notices: "The match". */
  constructor(subject: string, write: (key: string, value: Value) => void, notify: Notify) {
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

  flush(): void {
    let cause: string | undefined;
    for (const [key, value] of this.#unsaved) {
      try {
        this.#write(key, value);
        this.#unsaved.delete(key);
      } catch (error) {
        cause = CAUSES[errorCode(error)] ?? 'the file cannot be written';
      }
    }

    if (cause && !this.#retry) {
      this.#retry = setInterval(() => this.flush(), RETRY_MS).unref();
      this.#notify(`${this.#subject} could not be saved: ${cause}. Play on; Plunk keeps trying.`);
    } else if (!cause && this.#retry) {
      clearInterval(this.#retry);
      this.#retry = undefined;
      this.#notify(`${this.#subject} could be saved again. Nothing was lost.`);
    }
  }
}
