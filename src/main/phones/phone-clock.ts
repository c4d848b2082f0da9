import { minBy } from 'es-toolkit';

interface Trip {
  tookMs: number;
  /** The phone's clock minus ours, if the way there took as long as the way back. */
  offset: number;
}

const KEPT_TRIPS = 30;
const RECENT_TRIPS = 5;
/** Browsers blur their clocks, and two clocks drift. */
const SLACK_MS = 20;

/** Sets a phone's clock against ours. The quickest round trip leaves the least doubt, so that one is believed. */
export class PhoneClock {
  private trips: Trip[] = [];

  /** `sent` and `back` are by our clock, and `clock` is what the phone's read in between. */
  measure(sent: number, clock: number, back: number): void {
    const trip = { tookMs: back - sent, offset: clock - (sent + back) / 2 };
    const { best } = this;
    // No delay explains such a gap: the phone's clock stood still while it dozed, or was set.
    const jumped = best && Math.abs(trip.offset - best.offset) > (trip.tookMs + best.tookMs) / 2 + SLACK_MS;
    this.trips = jumped ? [trip] : [...this.trips, trip].slice(-KEPT_TRIPS);
  }

  /** How long before `now` the phone's clock read `clock`. */
  since(clock: number, now: number): number {
    const { best } = this;
    return best ? Math.max(0, now - (clock - best.offset)) : 0;
  }

  /** The slowest recent way back, supposing that the way there was as quick as ever. */
  get delayMs(): number {
    const there = (this.best?.tookMs ?? 0) / 2;
    return Math.max(0, ...this.trips.slice(-RECENT_TRIPS).map(({ tookMs }) => tookMs - there));
  }

  private get best(): Trip | undefined {
    return minBy(this.trips, ({ tookMs }) => tookMs);
  }
}
