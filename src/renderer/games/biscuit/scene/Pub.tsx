import { TRAY } from '#shared/games/biscuit/tray.ts';
import { range } from '#shared/lists.ts';
import type { Trajectory } from '#shared/physics/trajectory.ts';
import { memo, useMemo, type ReactNode } from 'react';
import { drawRolledDie } from '../../../scene/die.ts';
import { Lamp } from '../../../scene/Lamp.tsx';
import { Meshes } from '../../../scene/Meshes.tsx';
import { Scenery } from '../../../scene/Scenery.tsx';
import { Carpet } from './Carpet.tsx';
import { Drink } from './Drink.tsx';
import { DIE_SCALE, enlarge } from './enlarge.ts';
import { Furniture } from './Furniture.tsx';
import { drinkSpot, shotFor } from './layout.ts';
import { PubTable } from './PubTable.tsx';
import { Snacks } from './Snacks.tsx';
import { Tray } from './Tray.tsx';

interface PubProps {
  seats: number;
  /** The dice lie at their last poses unless they are being rolled. */
  dice?: Trajectory;
  rolling: boolean;
  /** From 0 to 1 through the roll. It is read every frame. */
  progress: () => number;
}

/** Where the dice wait for the first roll. */
const UNTHROWN = [
  Float32Array.of(-0.85, 0.5, 0.3, 0, Math.sin(0.14), 0, Math.cos(0.14)),
  Float32Array.of(0.85, 0.5, 0.4, 0, Math.sin(-0.2), 0, Math.cos(-0.2)),
] as const;

const Room = memo(function Room({ seats }: { seats: number }): ReactNode {
  return (
    <>
      <hemisphereLight args={['#ffe9d6', '#4a3028', 0.65]} />
      <Lamp color="#fff0da" intensity={3.4} angle={0.37} penumbra={0.55} floor={2 * TRAY.radius} />
      <Scenery shot={shotFor(seats)}>
        <Carpet />
        <Furniture />
        <PubTable />
        <Tray />
        <Snacks />
        {range(seats).map((seat) => (
          <Drink key={seat} seat={seat} position={drinkSpot(seat, seats)} />
        ))}
      </Scenery>
    </>
  );
});

/** Biscuit's scene: a round table in a pub. */
export function Pub({ seats, dice, rolling, progress }: PubProps): ReactNode {
  const pair = useMemo(() => {
    const [first = UNTHROWN[0], second = UNTHROWN[1]] = dice?.dice ?? [];
    return [enlarge(first, second), enlarge(second, first)];
  }, [dice]);

  return (
    <>
      <Room seats={seats} />
      <group scale={DIE_SCALE}>
        <Meshes draw={() => pair.flatMap((poses) => drawRolledDie(poses, rolling ? progress() : 1))} />
      </group>
    </>
  );
}
