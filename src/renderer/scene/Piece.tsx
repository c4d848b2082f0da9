import { useFrame, useThree } from '@react-three/fiber';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { MeshBasicMaterial, ShadowMaterial, type Group, type Mesh, type Object3D } from 'three';
import { keep } from './keep.ts';
import { LAYER, only } from './layers.ts';
import { glow } from './paint.ts';
import { tile } from './shapes.ts';

/** How far a shadow falls for each unit of height. A scene puts its lamp opposite, so blobs match real shadows. */
export const SLANT = { x: 0.45, z: -0.12 };

const blob = keep(
  () =>
    new MeshBasicMaterial({
      map: glow('#1a0a0080', '#1a0a0080', '#1a0a0078', '#1a0a0060', '#1a0a0000'),
      transparent: true,
      depthWrite: false,
    }),
);
const shade = keep(() => new ShadowMaterial({ color: '#1a0a00', opacity: 0.5, depthWrite: false }));

interface PieceProps {
  /** Poses the piece by its middle. Called before every frame. */
  place: (body: Object3D) => void;
  width: number;
  children: ReactNode;
}

/** Something that moves over the floor at y = 0, with a blob for a shadow in cheap frames. */
export function Piece({ place, width, children }: PieceProps): ReactNode {
  const body = useRef<Group>(null);
  const shadow = useRef<Mesh>(null);
  const invalidate = useThree((state) => state.invalidate);

  useLayoutEffect(() => invalidate(), [place, invalidate]);

  useFrame(() => {
    if (!body.current || !shadow.current) return;
    place(body.current);
    const { position, scale } = body.current;
    shadow.current.position.set(position.x + SLANT.x * position.y, 0.02, position.z + SLANT.z * position.y);
    shadow.current.scale.set(1.6 * width * scale.x, 1, 1.25 * width * scale.x);
  });

  return (
    <>
      <group ref={body}>{children}</group>
      <mesh ref={shadow} geometry={tile()} material={blob()} layers-mask={only(LAYER.quick)} renderOrder={-1} />
    </>
  );
}

/** The square of floor that catches the real shadows of pieces, since the backdrop cannot. */
export function ShadowFloor({ size }: { size: number }): ReactNode {
  return (
    <mesh
      geometry={tile()}
      material={shade()}
      position-y={0.02}
      scale={size}
      layers-mask={only(LAYER.fine)}
      renderOrder={-1}
      receiveShadow
    />
  );
}
