import { createRequire } from 'node:module';
import type { MatchRecord } from '../src/shared/engine/record.ts';
import { openingState } from '../src/shared/engine/referee.ts';
import { isRefusal, type AnyAction } from '../src/shared/engine/rules.ts';
import { gameOf, judge } from '../src/shared/games/index.ts';
import { simulate } from '../src/shared/games/simulate.ts';
import { range } from '../src/shared/lists.ts';
import { faster, percentile, timed, type Row } from './row.ts';

const MATCHES = 25;
const WARM_UP = 5;

// Its checks for development would slow it down.
process.env.NODE_ENV = 'production';
const { Client } = createRequire(import.meta.url)('boardgame.io/client');

/** Plunk's own rules as the one move of a boardgame.io game, so that only the frameworks differ. */
function inBoardgameIo(record: MatchRecord): void {
  const { rules } = gameOf(record);
  const act = ({ G }: { G: unknown }, action: AnyAction): unknown => {
    const ruling = rules.apply(G, action);
    if (isRefusal(ruling)) throw new Error(ruling.refused);
    return ruling.state;
  };
  const game = { setup: () => openingState(rules, record), moves: { act }, disableUndo: true };
  const client = Client({ game, numPlayers: record.players.length, debug: false });
  for (const action of record.actions) client.moves.act(action);
  if (!rules.outcome(client.getState().G)) throw new Error('The peer did not finish the match');
}

export function replay(seed: string): Row[] {
  const records = range(MATCHES).flatMap((match) => {
    const record = simulate('bembel', `${seed}-${match}`);
    return isRefusal(record) ? [] : record;
  });
  const times = records.map((record) => ({
    plunk: timed(() => judge(record)),
    peer: timed(() => inBoardgameIo(record)),
  }));
  const median = (side: 'plunk' | 'peer'): number =>
    percentile(
      times.slice(WARM_UP).map((each) => each[side]),
      0.5,
    );
  return [faster('replaying a Bembel record, beside boardgame.io', median('plunk'), median('peer'), 20)];
}
