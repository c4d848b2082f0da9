import type { ReactNode } from 'react';
import { Layers, Matrix4, ShadowMaterial, type Object3D, type SpotLight } from 'three';
import { LAYER, only } from './layers.ts';
import { overlay } from './materials.ts';
import type { Drawn } from './Meshes.tsx';
import { glow } from './paint.ts';
import { tile } from './shapes.ts';

const HEIGHT = 42;

/** How far a shadow falls for each unit of height. The lamp hangs opposite, so blobs match real shadows. */
const SLANT = { x: 0.45, z: -0.12 };

const blob = overlay({ map: glow('#1a0a0080', '#1a0a0080', '#1a0a0078', '#1a0a0060', '#1a0a0000') });
const shade = new ShadowMaterial({ color: '#1a0a00', opacity: 0.5, depthWrite: false });
const IN_QUICK_FRAMES = Object.assign(new Layers(), { mask: only(LAYER.quick) });

/** What stands in for the shadow of a body over the floor at y = 0, in cheap frames. */
export function blobUnder({ position: { x, y, z }, scale }: Object3D, width: number): Drawn {
  const matrix = new Matrix4().makeScale(1.6 * width * scale.x, 1, 1.25 * width * scale.x);
  matrix.setPosition(x + SLANT.x * y, 0.02, z + SLANT.z * y);
  return { geometry: tile, material: blob, matrix, renderOrder: -1, layers: IN_QUICK_FRAMES };
}

interface LampProps extends Pick<SpotLight, 'intensity' | 'angle' | 'penumbra'> {
  color: string;
  /** The side of the square of floor that catches the real shadows of pieces, since the backdrop cannot. */
  floor: number;
}

/** The light over an indoor table. */
export function Lamp({ floor, ...beam }: LampProps): ReactNode {
  return (
    <>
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
      <mesh
        geometry={tile}
        material={shade}
        position-y={0.02}
        scale={floor}
        layers-mask={only(LAYER.fine)}
        renderOrder={-1}
        receiveShadow
      />
    </>
  );
}
