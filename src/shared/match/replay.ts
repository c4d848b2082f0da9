import { isRefusal, refuse, type Refusal } from '../engine/game.ts';
import type { MatchRecord } from '../engine/record.ts';
import type { Entry } from '../engine/referee.ts';
import { ON_SCREEN } from '../games/on-screen.ts';
import { t } from '../text/index.ts';
import type { Happening, Intent, MatchView } from './messages.ts';
import { lastThrowShown } from './reenact.ts';
import { Timeline } from './timeline.ts';

/** A stored match, stepped through for watching. It answers like a host, and changes nothing. */
export class Replay {
  readonly record: MatchRecord;
  readonly #timeline: Timeline;
  readonly #entries: Entry[];
  #step = 0;
  #happened: Happening | undefined;

  private constructor(record: MatchRecord, timeline: Timeline) {
    this.record = record;
    this.#timeline = timeline;
    this.#entries = timeline.cut(0);
  }

  static of(record: MatchRecord): Replay | Refusal {
    const timeline = Timeline.of(record);
    return isRefusal(timeline) ? timeline : new Replay(record, timeline);
  }

  get view(): MatchView {
    const { game, options, meta, actions } = this.record;
    const timeline = this.#timeline;
    const at = timeline.entries.length;
    // Nobody plays in a replay, so every seat is shown as a bot's.
    const players = timeline.seats.map((seat) => ({ ...seat, meta: { ...seat.meta, bot: 'medium' } }));
    return {
      ...timeline.standing,
      id: `replay-${String(meta?.id)}`,
      step: this.#step,
      setup: { game, options, players },
      real: false,
      practice: false,
      replay: { at, of: actions.length },
      next: 'held',
      happened: this.#happened,
      show: lastThrowShown(timeline, String(meta?.seed)),
      live: false,
      owed: false,
      canUndo: at > 0,
      canRedo: at < actions.length,
    };
  }

  send(intent: Intent): boolean | Refusal {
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
      this.#happened = { before, thrown: ON_SCREEN[this.record.game].thrown.includes(entry.action.type) };
    } else {
      return refuse(t('This is a replay, so nothing in it can be changed.'));
    }
    this.#step++;
    return true;
  }
}
