import type { Rate } from './limits.ts';

const MINUTE_MS = 60_000;

/** A token bucket. */
export class Allowance {
  private left: number;
  private countedAt = performance.now();
  private readonly rate: Rate;

  constructor(rate: Rate) {
    this.rate = rate;
    this.left = rate.burst;
  }

  get spent(): boolean {
    const now = performance.now();
    this.left = Math.min(this.rate.burst, this.left + ((now - this.countedAt) * this.rate.perMinute) / MINUTE_MS);
    this.countedAt = now;
    return this.left < 1;
  }

  /** False if there was none to take. */
  take(): boolean {
    if (this.spent) return false;
    this.left -= 1;
    return true;
  }
}

const REMEMBERED_ADDRESSES = 4096;

/** Gives each address an allowance of its own. */
export function allowanceByAddress(rate: Rate): (address: string) => Allowance {
  const allowances = new Map<string, Allowance>();
  return (address) => {
    if (allowances.size > REMEMBERED_ADDRESSES) allowances.clear();
    return allowances.getOrInsertComputed(address, () => new Allowance(rate));
  };
}
