interface Tally {
  named: number;
  unnamed: number;
}

/** How far the share of catches that name a defender may be from that of drops. */
const WIDEST_GAP = 0.25;

const shareNamed = ({ named, unnamed }: Tally): number => named / (named + unnamed);

/** One forgotten name is forgiven, where there are others. */
const lags = (one: Tally, other: Tally): boolean =>
  one.unnamed > Math.min(one.named, 1) && shareNamed(other) - shareNamed(one) > WIDEST_GAP;

/** How often a match's catches and drops say who defended. */
export class Defences {
  readonly #caught: Tally = { named: 0, unnamed: 0 };
  readonly #dropped: Tally = { named: 0, unnamed: 0 };

  note(caught: boolean, named: boolean): void {
    (caught ? this.#caught : this.#dropped)[named ? 'named' : 'unnamed'] += 1;
  }

  /** A catch rate from such entries would tell of the referee, and not of the defender. */
  get areOneSided(): boolean {
    return lags(this.#caught, this.#dropped) || lags(this.#dropped, this.#caught);
  }
}
