import type { Plunk } from './plunk.ts';

export interface StoppedClock {
  /** Lets time pass in the host, and then in the page. */
  advance(ms: number): Promise<void>;
}

/**
 * From now on time passes only by `advance`, both for the host's timers and for the page that draws them. A timer that
 * the host has already set runs out by itself.
 */
export async function stopClock({ app, page }: Plunk): Promise<StoppedClock> {
  const stoppedAt = Date.now() + 60_000;
  await page.clock.install();
  await page.clock.pauseAt(stoppedAt);
  const advanceHost = await app.evaluateHandle((_electron, startAt) => {
    let now = startAt;
    const timers = new Set<{ at: number; act: () => void }>();
    const { setTimeout: later, clearTimeout: cancel } = globalThis;
    Date.now = () => now;
    Object.assign(globalThis, {
      setTimeout(act: () => void, ms = 0) {
        // Others expect Node's own kind of timer.
        const timer = Object.assign(later(Boolean).unref(), { at: now + ms, act });
        timers.add(timer);
        return timer;
      },
      clearTimeout: (timer: never) => timers.delete(timer) || cancel(timer),
    });
    return (ms: number) => {
      const until = now + ms;
      for (;;) {
        const [next] = [...timers].toSorted((a, b) => a.at - b.at);
        if (!next || next.at > until) break;
        timers.delete(next);
        now = Math.max(now, next.at);
        next.act();
      }
      now = until;
    };
  }, stoppedAt);
  return {
    async advance(ms) {
      // The host answers in order, so by then it has had every press.
      await page.evaluate(() => window.plunk.ask('record').then(() => {}));
      await advanceHost.evaluate((advance, by) => advance(by), ms);
      await page.clock.fastForward(ms);
    },
  };
}
