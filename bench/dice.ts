import { range, sum } from '../src/shared/lists.ts';
import { simulate } from '../src/shared/games/simulate.ts';
import { faster, percentile, timed, type Row } from './row.ts';

const ROLLS_A_MATCH = 100;
const ROUNDS = 30;
const WARM_UP = 5;

/** Stands in for the peer's canvas and renderer, which `simulateThrow` never uses. */
const nothing: object = new Proxy(() => undefined, {
  get: (_, key) => (key === Symbol.toPrimitive ? () => 1 : key === 'then' ? undefined : nothing),
  apply: () => nothing,
  set: () => true,
});

async function peer(): Promise<() => number> {
  const canvas = (): object => ({ getContext: () => nothing });
  const container = { clientWidth: 1280, clientHeight: 720 };
  const document = { querySelector: () => container, createElement: canvas, createElementNS: canvas };
  Object.assign(globalThis, { document, window: globalThis });
  const { default: DiceBox } = await import('@3d-dice/dice-box-threejs/dist/dice-box-threejs.es.js');
  const box = new DiceBox('#table');
  // What its own `initialize` does, without the drawing.
  box.renderer = nothing;
  box.setDimensions(box.dimensions);
  box.world.gravity.set(0, 0, -9.8 * box.gravity_multiplier);
  box.world.solver.iterations = 14;
  box.world.allowSleep = true;
  box.makeWorldBox();
  box.DiceFactory.createMaterials = () => [];
  return () => {
    const { vectors } = box.startClickThrow('2d6');
    box.clearDice();
    for (const vector of vectors) box.spawnDice(vector);
    return timed(() => box.simulateThrow());
  };
}

export async function dice(seed: string): Promise<Row[]> {
  const theirRoll = await peer();
  const rounds = range(ROUNDS).map((round) => ({
    plunk: timed(() => JSON.stringify(simulate('biscuit', `${seed}-${round}`))) / ROLLS_A_MATCH,
    peer: sum(range(ROLLS_A_MATCH).map(theirRoll)) / ROLLS_A_MATCH,
  }));
  const median = (side: 'plunk' | 'peer'): number =>
    percentile(
      rounds.slice(WARM_UP).map((round) => round[side]),
      0.5,
    );
  return [faster('a two-dice roll through simulate, beside dice-box-threejs', median('plunk'), median('peer'), 3)];
}
