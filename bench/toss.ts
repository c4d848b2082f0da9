import RAPIER from '@dimforge/rapier3d-compat';
import { tossed } from '../src/shared/games/beer-die/rally/launches.ts';
import { range } from '../src/shared/lists.ts';
import type { Launch } from '../src/shared/physics/toss/flight.ts';
import { fly } from '../src/shared/physics/toss/fly.ts';
import { CUP, CUP_SPOTS, DIE_EDGE, TABLE, TABLE_HEIGHTS, type Pitch } from '../src/shared/physics/toss/pitch.ts';
import { GRAVITY } from '../src/shared/physics/toss/poses.ts';
import { between, seeded } from '../src/shared/random.ts';
import { faster, percentile, timed, type Row } from './row.ts';

const TOSSES = 600;
const WARM_UP = 100;
const STEP = 1 / 240;
const LONGEST_SECONDS = 8;
const STAVES = 12;
const PITCH: Pitch = { height: TABLE_HEIGHTS.standing, cups: 'glass', levels: [1, 1, 1, 1] };

const { ColliderDesc, RigidBodyDesc, World } = RAPIER;

function addCup(world: RAPIER.World, x: number, z: number): void {
  const cup = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(x, PITCH.height, z).setSleeping(true));
  const radius = (CUP.mouth + CUP.base) / 4;
  world.createCollider(ColliderDesc.cylinder(0.003, radius).setTranslation(0, 0.003, 0).setMass(0.5), cup);
  for (const stave of range(STAVES)) {
    const angle = (2 * Math.PI * stave) / STAVES;
    const shape = ColliderDesc.cuboid((Math.PI * radius) / STAVES, CUP.height / 2, 0.002)
      .setTranslation(radius * Math.sin(angle), CUP.height / 2, radius * Math.cos(angle))
      .setRotation({ x: 0, y: Math.sin(angle / 2), z: 0, w: Math.cos(angle / 2) });
    world.createCollider(shape, cup);
  }
}

/** The same toss in Rapier, until the die reaches the ground or lies still. Building the world is not timed. */
function inRapier({ position, velocity, spin, orientation }: Launch): number {
  const world = new World({ x: 0, y: -Math.abs(GRAVITY), z: 0 });
  world.timestep = STEP;
  const top = ColliderDesc.cuboid(TABLE.width / 2, TABLE.thickness / 2, TABLE.length / 2);
  world.createCollider(top.setTranslation(0, PITCH.height - TABLE.thickness / 2, 0).setRestitution(0.5));
  for (const { x, z } of CUP_SPOTS) addCup(world, x, z);
  const body = RigidBodyDesc.dynamic()
    .setTranslation(position.x, position.y, position.z)
    .setRotation(orientation)
    .setLinvel(velocity.x, velocity.y, velocity.z)
    .setAngvel(spin)
    .setCcdEnabled(true);
  const die = world.createRigidBody(body);
  world.createCollider(ColliderDesc.cuboid(DIE_EDGE / 2, DIE_EDGE / 2, DIE_EDGE / 2).setRestitution(0.5), die);
  const ms = timed(() => {
    for (let time = 0; time < LONGEST_SECONDS && !die.isSleeping() && die.translation().y > 0; time += STEP)
      world.step();
  });
  world.free();
  return ms;
}

export async function toss(seed: string): Promise<Row[]> {
  await RAPIER.init();
  const random = seeded(seed, 'toss');
  const times = range(TOSSES).map(() => {
    const aim = { across: between(random, -0.7, 0.7), arc: between(random, 0.4, 1), power: between(random, 0.3, 0.8) };
    const launch = tossed(PITCH, 0, aim, false, random);
    return { plunk: timed(() => fly(PITCH, launch)), peer: inRapier(launch) };
  });
  const at = (side: 'plunk' | 'peer', share: number): number =>
    percentile(
      times.slice(WARM_UP).map((each) => each[side]),
      share,
    );
  return [
    faster('a toss, median, beside Rapier', at('plunk', 0.5), at('peer', 0.5), 10),
    faster('a toss, 99th percentile', at('plunk', 0.99), at('peer', 0.99), 2),
  ];
}
