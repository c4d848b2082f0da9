import type { AnyAction } from '#shared/engine/game.ts';
import type { MatchRecord, Setup } from '#shared/engine/record.ts';
import { openingState, replay, type Entry } from '#shared/engine/referee.ts';
import { GAMES } from '#shared/games/index.ts';
import { sum } from '#shared/lists.ts';
import { reseat } from '#shared/match/seats.ts';
import { useEffect, useState } from 'react';
import { callOf } from '../games/calls.ts';
import type { Position } from '../games/screens.ts';
import { nameOf } from '../match/words.ts';
import { rollTitle } from './calls.ts';

export interface Line {
  before: Position;
  entry: Entry;
}

export interface Log {
  record: MatchRecord;
  lines: Line[];
  now: Position;
}

const seatedAfter = (setup: Setup, action: AnyAction): Setup => ({
  ...setup,
  players: reseat(setup.players, [action]),
});

function logOf(record: MatchRecord): Log {
  const lines: Line[] = [];
  let now: Position = { setup: record, state: openingState(record) };
  replay(record, (entry) => {
    lines.push({ before: now, entry });
    now = { setup: seatedAfter(now.setup, entry.action), state: entry.state };
  });
  return { record, lines, now };
}

/** The open match's log, as it is when a page opens. */
export function useLog(): Log | undefined {
  const [log, setLog] = useState<Log>();
  useEffect(() => void window.plunk.record().then((record) => setLog(record && logOf(record))), []);
  return log;
}

const THROWS = ['roll', 'throw', 'toss', 'blitz', 'spit'];

export function sentence({ before, entry: { action, state, events } }: Line): string {
  const setup = seatedAfter(before.setup, action);
  const game = GAMES[setup.game];
  const { title = '', detail = '' } = callOf({ setup, state, events, prompts: game.prompts(state) }) ?? {};
  const player = 'by' in action ? Number(action.by) : game.turn(before.state)?.player;
  const name = THROWS.includes(action.type) && typeof player === 'number' ? nameOf(setup, player) : undefined;
  const faces = 'dice' in action && Array.isArray(action.dice) ? action.dice.map(Number) : [];
  const dice = faces.length > 0 ? ` (${faces.join(', ')})` : '';
  const who =
    name === undefined || (title.includes(name) && !dice) || title === rollTitle(name, sum(faces))
      ? ''
      : `${name}${dice}: `;
  return `${who}${title}${/[.!?]$/.test(title) ? '' : '.'} ${detail}`.trim();
}
