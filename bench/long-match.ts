import { FACES, isRefusal } from '../src/shared/engine/rules.ts';
import { FORMAT, type MatchRecord } from '../src/shared/engine/record.ts';
import { biscuit } from '../src/shared/games/biscuit/rules.ts';
import type { BiscuitAction, BiscuitState } from '../src/shared/games/biscuit/types.ts';
import { range } from '../src/shared/lists.ts';
import { pick, seeded, type Random } from '../src/shared/random.ts';

function nextAction(state: BiscuitState, random: Random): BiscuitAction {
  const { phase, circle } = state;
  const others = range(circle.length).filter((player) => player !== biscuit.turn(state)?.player);
  if (phase.awaiting === 'give') return { type: 'give', to: range(phase.drinks).map(() => pick(random, others)) };
  if (phase.awaiting === 'invent') return { type: 'invent', text: `Never say ${random()}` };
  if (phase.awaiting === 'challenge' || phase.awaiting === 'last')
    return { type: phase.awaiting, player: pick(random, others) };
  return { type: 'roll', dice: [pick(random, FACES), pick(random, FACES)] };
}

/** Biscuit at a real table, because it has no end of its own. */
export function longMatch(seed: string, names: string[], length: number): MatchRecord {
  const random = seeded(seed);
  let state = biscuit.start(names.length, {});
  const actions = range(length).map(() => {
    if (isRefusal(state)) throw new Error(state.refused);
    const action = nextAction(state, random);
    const ruling = biscuit.apply(state, action);
    state = isRefusal(ruling) ? ruling : ruling.state;
    return action;
  });
  const players = names.map((name) => ({ name }));
  return { format: FORMAT, game: 'biscuit', players, options: {}, actions, meta: { id: 'long', seed, real: true } };
}
