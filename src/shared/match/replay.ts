import type { MatchRecord } from '../engine/record.ts';
import type { Entry } from '../engine/referee.ts';
import { isRefusal, refuse, type Refusal } from '../engine/rules.ts';
import { t } from '../text/index.ts';
import type { Game } from './game.ts';
import type { Happening, MatchIntent, MatchView } from './messages.ts';
import { lastAnimation } from './reenact.ts';
import { Timeline } from './timeline.ts';

/** A stored match, stepped through for watching. It answers like a host, and changes nothing. */
export class Replay {
  readonly record: MatchRecord;
  readonly #timeline: Timeline;
  readonly #entries: Entry[];
  #step = 0;
  /** It goes from step to step by itself. */
  running = false;
  #happened: Happening | undefined;

  private constructor(record: MatchRecord, timeline: Timeline) {
    this.record = record;
    this.#timeline = timeline;
    this.#entries = timeline.cut(0);
  }

  static of(game: Game, record: MatchRecord): Replay | Refusal {
    const timeline = Timeline.of(game, record);
    return isRefusal(timeline) ? timeline : new Replay(record, timeline);
  }

  get game(): Game {
    return this.#timeline.game;
  }

  get view(): MatchView {
    const { game, options, meta, actions } = this.record;
    const timeline = this.#timeline;
    const at = timeline.entries.length;
    // Nobody plays in a replay, so every seat is shown as a bot's.
    const players = timeline.seats.map((seat) => ({ ...seat, meta: { ...seat.meta, bot: 'medium' } }));
    return {
      ...timeline.latest,
      id: `replay-${String(meta?.id)}`,
      step: this.#step,
      setup: { game, options, players },
      real: false,
      practice: false,
      replay: { at, of: actions.length, running: this.running },
      next: this.running && at < actions.length ? 'automatic' : 'held',
      happened: this.#happened,
      animation: lastAnimation(timeline, String(meta?.seed)),
      live: false,
      repeatsUndoneThrow: false,
      canUndo: at > 0,
      canRedo: at < actions.length,
    };
  }

  send(intent: MatchIntent): boolean | Refusal {
    const timeline = this.#timeline;
    const { state: before, entries } = timeline;
    if (intent.type === 'undo') {
      if (entries.length === 0) return false;
      timeline.cut(-1);
      this.#happened = undefined;
    } else if (intent.type === 'redo' || intent.type === 'proceed') {
      const entry = this.#entries[entries.length];
      if (!entry) return false;
      timeline.push(entry);
      this.#happened = { before, thrown: this.game.simulation.thrown.includes(entry.action.type) };
    } else {
      return refuse(t('This is a replay, so nothing in it can be changed.'));
    }
    this.#step++;
    return true;
  }
}
