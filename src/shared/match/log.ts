import type { MatchRecord, Setup } from '../engine/record.ts';
import { openingState, replay, type Entry } from '../engine/referee.ts';
import type { AnyAction } from '../engine/rules.ts';
import { sum } from '../lists.ts';
import type { Wording } from '../text/index.ts';
import { callOf, rollTitle } from './calls.ts';
import type { Game, Position } from './game.ts';
import { nameOf } from './names.ts';
import { reseat } from './seats.ts';

export interface LogEntry {
  before: Position;
  entry: Entry;
}

export interface Log {
  record: MatchRecord;
  lines: LogEntry[];
  now: Position;
}

const seatedAfter = (setup: Setup, action: AnyAction): Setup => ({
  ...setup,
  players: reseat(setup.players, [action]),
});

export function logOf({ rules }: Game, record: MatchRecord): Log {
  const lines: LogEntry[] = [];
  let now: Position = { setup: record, state: openingState(rules, record) };
  replay(rules, record, (entry) => {
    lines.push({ before: now, entry });
    now = { setup: seatedAfter(now.setup, entry.action), state: entry.state };
  });
  return { record, lines, now };
}

export function sentence(game: Game, { before, entry: { action, state, events } }: LogEntry, words: Wording): string {
  const setup = seatedAfter(before.setup, action);

  const { title = '', detail = '' } =
    callOf(game, { setup, state, events, allowed: game.rules.allowed(state) }, words) ?? {};
  const player = 'by' in action ? Number(action.by) : game.rules.turn(before.state)?.player;
  const name =
    game.simulation.thrown.includes(action.type) && typeof player === 'number' ? nameOf(setup, player) : undefined;
  const faces = 'dice' in action && Array.isArray(action.dice) ? action.dice.map(Number) : [];
  const dice = faces.length > 0 ? ` (${faces.join(', ')})` : '';
  const who =
    name === undefined || (title.includes(name) && !dice) || title === rollTitle(name, sum(faces), words)
      ? ''
      : `${name}${dice}: `;
  return `${who}${title}${/[.!?]$/.test(title) ? '' : '.'} ${detail}`.trim();
}
