import { isRefusal, refuse, type Refusal } from '../engine/game';
import type { MatchRecord } from '../engine/record';
import { replay, type Entry } from '../engine/referee';
import { ON_SCREEN } from '../games/on-screen';
import { t } from '../text';
import type { Happening, Intent, MatchView } from './messages';
import { lastThrowShown } from './reenact';
import { Timeline } from './timeline';

/** A stored match, stepped through for watching. It answers like a host, and changes nothing. */
export class Replay {
  readonly record: MatchRecord;
  readonly #timeline: Timeline;
  #step = 0;
  #happened: Happening | undefined;

  private constructor(record: MatchRecord, entries: Entry[]) {
    this.record = record;
    this.#timeline = new Timeline(record, entries, { undone: [], owed: [] });
    this.#timeline.undoFrom(0);
  }

  static of(record: MatchRecord): Replay | Refusal {
    const entries: Entry[] = [];
    const replayed = replay(record, (entry) => entries.push(entry));
    return isRefusal(replayed) ? refuse(replayed.refused) : new Replay(record, entries);
  }

  get view(): MatchView {
    const { game, options, meta, actions } = this.record;
    const timeline = this.#timeline;
    // Nobody plays in a replay, so every seat is shown as a bot's.
    const players = timeline.seats.map((seat) => ({ ...seat, meta: { ...seat.meta, bot: 'medium' } }));
    return {
      ...timeline.standing,
      id: `replay-${String(meta?.id)}`,
      step: this.#step,
      setup: { game, options, players },
      real: false,
      practice: false,
      replay: { at: timeline.entries.length, of: actions.length },
      next: 'held',
      happened: this.#happened,
      show: lastThrowShown(game, timeline, String(meta?.seed)),
      live: false,
      owed: false,
    };
  }

  send(intent: Intent): boolean | Refusal {
    const timeline = this.#timeline;
    const { state: before, canUndo, canRedo } = timeline.standing;
    if (intent.type === 'undo') {
      if (!canUndo) return false;
      timeline.undoFrom(-1);
      this.#happened = undefined;
    } else if (intent.type === 'redo' || intent.type === 'proceed') {
      const entry = canRedo && timeline.redoOne();
      if (!entry || isRefusal(entry)) return entry;
      this.#happened = { before, thrown: ON_SCREEN[this.record.game].thrown.includes(entry.action.type) };
    } else {
      return refuse(t('This is a replay, so nothing in it can be changed.'));
    }
    this.#step++;
    return true;
  }
}
