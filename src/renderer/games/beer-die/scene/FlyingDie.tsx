import { useFrame } from '@react-three/fiber';
import { useRef, type ReactNode } from 'react';
import { BackSide, MeshBasicMaterial, MeshMatcapMaterial, Object3D, type Group } from 'three';
import { cube, spots } from '../../../scene/Die.tsx';
import { Meshes } from '../../../scene/Meshes.tsx';
import { keep } from '../../../scene/keep.ts';
import { glow } from '../../../scene/paint.ts';
import { tile } from '../../../scene/shapes.ts';
import { sight, TOO_CLOSE } from './shots.ts';
import { card, CHALK, footprint, INK, rod, sign, tint } from './signs.ts';
import { face, floorUnder, lay, ORDER, span, type View } from './view.ts';

// Lit by no lamp, so it is the brightest thing wherever it flies. Transparent only to take its turn among the signs.
const ivory = keep(
  () =>
    new MeshMatcapMaterial({
      matcap: glow('#ffffff', '#ffffff', '#fffdf4', '#eee4d4', '#c9bcb4'),
      toneMapped: false,
      transparent: true,
    }),
);
const outline = keep(() => new MeshBasicMaterial({ color: INK, side: BackSide, transparent: true, depthWrite: false }));

// It shines through the table, so a die that has fallen behind it is not lost.
const halo = keep(() =>
  Object.assign(sign(glow(`${CHALK}e0`, `${CHALK}58`, `${CHALK}18`, `${CHALK}00`)), { depthTest: false }),
);

/** The die, with a halo, and a plumb line to a mark straight below it. */
export function FlyingDie({ view, pose }: { view: View; pose: (body: Object3D) => void }): ReactNode {
  const body = useRef<Group>(null);

  // Runs before the marks, which go by where it has put the die.
  useFrame(() => {
    if (!body.current) return;
    pose(body.current);
    body.current.visible = sight(view.shot, body.current.position).depth > TOO_CLOSE;
  }, -1);

  const at = (): Object3D['position'] => (body.current ?? new Object3D()).position;
  const floor = (): number => floorUnder(at(), view.pitch);

  return (
    <>
      <group ref={body}>
        <mesh geometry={cube()} material={outline()} scale={1.13} renderOrder={ORDER.outline} />
        <mesh geometry={cube()} material={ivory()} renderOrder={ORDER.die} />
        <mesh geometry={spots()} material={tint(INK, 1)} renderOrder={ORDER.pips} />
      </group>
      <Meshes
        geometry={card()}
        material={halo()}
        order={ORDER.halo}
        arrange={() => (mesh, _, camera) => face(mesh, camera, view, at(), 96)}
      />
      <Meshes
        geometry={tile()}
        material={footprint()}
        order={ORDER.mark}
        arrange={() => (mesh) => lay(mesh, at(), floor(), 40 * sight(view.shot, at().clone().setY(floor())).pixel)}
      />
      <Meshes
        geometry={rod()}
        material={tint(CHALK, 0.22)}
        order={ORDER.mark}
        arrange={() => (mesh) => span(mesh, view, at(), at().clone().setY(floor()), 2)}
      />
    </>
  );
}
