import type { MatchRecord } from '../engine/record.ts';
import { isRefusal, type Refusal } from '../engine/rules.ts';
import { MatchHost } from '../match/host.ts';
import { botSetup } from '../match/seats.ts';
import { gameOf, type GameId } from './index.ts';

/** Has bots play one whole match through the same host as the app. The seed decides all of it. */
export function simulate(game: GameId, seed: string): MatchRecord | Refusal {
  const host = MatchHost.start(gameOf({ game }), botSetup(game), { id: `simulated-${seed}`, seed });
  if (isRefusal(host)) return host;
  for (let view = host.view; !view.outcome; view = host.view) {
    const changed = host.send({ type: 'proceed', step: view.step });
    if (isRefusal(changed)) return changed;
    if (!changed) throw new Error(`No bot answers "${view.turn?.awaiting}" in ${game}`);
  }
  return host.record;
}
