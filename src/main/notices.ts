/** Tells the player something, in a plain sentence. */
export type Notify = (notice: string) => void;

/** Holds notices back until there is a window to show them. */
export class Notices {
  readonly #waiting: string[] = [];
  #show: Notify | undefined;

  readonly post: Notify = (notice) => {
    if (this.#show) this.#show(notice);
    else this.#waiting.push(notice);
  };

  /** Until the next `deliverTo`. */
  hold(): void {
    this.#show = undefined;
  }

  deliverTo(show: Notify): void {
    this.#show = show;
    for (const notice of this.#waiting.splice(0)) show(notice);
  }
}
