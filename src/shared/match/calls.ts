import type { Setup } from '../engine/record.ts';
import type { AnyEvent, Face } from '../engine/rules.ts';
import { isTableEvent, type TableEvent } from '../engine/table.ts';
import type { Wording } from '../text/index.ts';
import { nameOf } from './names.ts';

/** What just happened, what follows from it, and why. */
export interface Call {
  title: string;
  detail?: string;
  rule?: string;
  faces?: Face[];
  /** Somebody drinks or scores. */
  loud?: boolean;
  /** How long automatic play waits for it to be read, where the usual time will not do. */
  seconds?: number;
}

/** How a match stands, and the events that brought it there. */
export interface Ruled<State = unknown, Event = AnyEvent, Animation = unknown> {
  setup: Setup;
  state: State;
  events: Event[];
  /** The kinds of action that may come next. */
  allowed: readonly string[];
  practice?: boolean;
  animation?: Animation;
}

/** The title of a plain roll. The log compares against it, so as not to name the roller twice. */
export const rollTitle = (name: string, total: number, { t }: Wording): string =>
  t('{name} rolls {total}', { name, total });

function tableCall(event: TableEvent, setup: Setup, { t }: Wording): Call {
  const { rule } = event;
  switch (event.type) {
    case 'overruled': {
      const score =
        event.score && t('The score is {first} to {second}.', { first: event.score[0], second: event.score[1] });
      const thrower = event.thrower !== undefined && t('{name} throws.', { name: nameOf(setup, event.thrower) });
      return { title: t('The table overrules'), detail: [score, thrower].filter(Boolean).join(' '), rule };
    }
    case 'substituted':
      return {
        title: t('{name} comes on', { name: nameOf(setup, event.player) }),
        detail: t('A substitute in seat {seat}.', { seat: event.player + 1 }),
        rule,
      };
    case 'conceded':
      return { title: t('{name} concedes', { name: nameOf(setup, event.player) }), rule };
    case 'final':
      return { title: t('The final score is {score}', { score: event.scores.join(' : ') }), rule };
    case 'abandoned':
      return { title: t('Match abandoned'), rule };
  }
}

/** The call for the latest action, whether the game's or the table's. */
export function callOf(
  game: { call(ruled: Ruled, words: Wording): Call | undefined },
  ruled: Ruled,
  words: Wording,
): Call | undefined {
  const tabled = ruled.events.find(isTableEvent);
  return tabled ? tableCall(tabled, ruled.setup, words) : game.call(ruled, words);
}
