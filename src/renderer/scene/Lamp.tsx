import type { ReactNode } from 'react';
import { SLANT } from './Piece.tsx';

const HEIGHT = 42;

interface LampProps {
  color: string;
  intensity: number;
  angle: number;
  penumbra: number;
}

/** The light over an indoor table. It hangs opposite `SLANT`, so that blob shadows fall where its real ones do. */
export function Lamp(beam: LampProps): ReactNode {
  return (
    <spotLight
      {...beam}
      position={[-SLANT.x * HEIGHT, HEIGHT, -SLANT.z * HEIGHT]}
      decay={0}
      castShadow
      shadow-mapSize={[1024, 1024]}
      shadow-camera-near={25}
      shadow-camera-far={80}
      shadow-normalBias={0.08}
      shadow-radius={2}
    />
  );
}
