import { sum } from '../lists.ts';
import { readingBeat } from '../match/beats.ts';
import { callOf } from '../match/calls.ts';
import { MatchHost } from '../match/host.ts';
import { penaltiesOf } from '../match/penalties.ts';
import { botSetup } from '../match/seats.ts';
import { gameOf } from '../games/index.ts';
import { accepted } from '../games/testing.ts';
import { forecasts } from '../party/forecast.ts';
import { ENGLISH } from '../text/index.ts';
import { Stopwatch } from './stopwatch.ts';
import { ManualClock } from './testing.ts';

/** Glasses an hour for each of four players. */
export interface Rates {
  byTheBook: number;
  byDefault: number;
}

/**
 * Plays so many actions on screen, and times them at each tempo by the game's own playback. Bots throw, with
 * `pressMs` added to each action for a person's press.
 */
export function ratesOnScreen(id: string, actions: number, tempos: number[], pressMs: number): Rates[] {
  const setup = botSetup(id);
  const game = gameOf(setup);
  const runs = tempos.map((tempo) => ({ tempo, clock: new ManualClock(), book: 0, poured: 0 }));
  const start = new ManualClock().now();
  for (let played = 0; played < actions;) {
    const match = accepted(MatchHost.start(game, setup, { id, seed: `rates/${played}` }));
    const timed = runs.map((run) => ({ run, stopwatch: new Stopwatch(run.clock, game) }));
    while (match.send({ type: 'proceed', step: match.view.step }) === true) {
      const { view } = match;
      const entry = view.live ? undefined : match.entries.at(-1);
      const call = entry && callOf(game, view, ENGLISH);
      const beats = [...game.beats(view, call, ENGLISH), ...(entry ? [readingBeat(call)] : [])];
      const book = entry ? sum(penaltiesOf(game.penalties, entry).map(({ glasses }) => glasses)) : 0;
      for (const { run, stopwatch } of timed) {
        if (entry) {
          run.clock.pass(pressMs);
          stopwatch.lap(entry);
          run.book += book;
          run.poured += book * stopwatch.share;
        }
        run.clock.pass(sum(beats.map(({ seconds }) => seconds)) * run.tempo * 1000);
      }
    }
    played += match.entries.length;
  }
  return runs.map(({ clock, book, poured }) => {
    const hours = ((clock.now() - start) / 3_600_000) * setup.players.length;
    return { byTheBook: book / hours, byDefault: poured / hours };
  });
}

/** As the forecast has it. */
export function rateAtRealTable(game: string): number {
  const { glasses, minutes } = accepted([...forecasts({ ...botSetup(game), meta: { real: true } })].at(-1));
  return (glasses / minutes) * 60;
}
