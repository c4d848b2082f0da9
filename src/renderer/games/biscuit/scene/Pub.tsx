import { memo, type ReactNode } from 'react';
import { TRAY } from '@shared/games/biscuit/tray';
import type { Trajectory } from '@shared/physics/trajectory';
import { Die } from '../../../scene/Die';
import { ShadowFloor, SLANT } from '../../../scene/Piece';
import { Scenery } from '../../../scene/Scenery';
import { shotFor } from './layout';

interface PubProps {
  seats: number;
  /** The dice lie at their last poses unless they are being rolled. */
  dice?: Trajectory;
  rolling: boolean;
  /** From 0 to 1 through the roll. It is read every frame. */
  progress: () => number;
}

const LAMP_HEIGHT = 42;

/** Where the dice wait for the first roll. */
const UNTHROWN = [
  Float32Array.of(-0.85, 0.5, 2.6, 0, Math.sin(0.14), 0, Math.cos(0.14)),
  Float32Array.of(0.85, 0.5, 2.7, 0, Math.sin(-0.2), 0, Math.cos(-0.2)),
];

const landed = (): number => 1;

const Room = memo(function Room({ seats }: { seats: number }): ReactNode {
  return (
    <>
      <hemisphereLight args={['#ffe4cc', '#6a4434', 0.75]} />
      <spotLight
        position={[-SLANT.x * LAMP_HEIGHT, LAMP_HEIGHT, -SLANT.z * LAMP_HEIGHT]}
        color="#fff0da"
        intensity={3.2}
        decay={0}
        angle={0.4}
        penumbra={0.75}
        castShadow
        shadow-mapSize={[1024, 1024]}
        shadow-camera-near={25}
        shadow-camera-far={80}
        shadow-normalBias={0.08}
        shadow-radius={2}
      />
      <Scenery shot={shotFor(seats)}>
        <mesh rotation-x={-Math.PI / 2}>
          <circleGeometry args={[TRAY.radius, 64]} />
          <meshLambertMaterial color="#1c4486" />
        </mesh>
      </Scenery>
      <ShadowFloor size={2 * TRAY.radius} />
    </>
  );
});

/** Biscuit's scene: a round table in a pub. */
export function Pub({ seats, dice, rolling, progress }: PubProps): ReactNode {
  return (
    <>
      <Room seats={seats} />
      {UNTHROWN.map((waiting, die) => (
        <Die key={die} poses={dice?.dice[die] ?? waiting} progress={rolling ? progress : landed} />
      ))}
    </>
  );
}
