import { useThree } from '@react-three/fiber';
import { use, useLayoutEffect, useRef, type ReactNode } from 'react';
import { MeshBasicMaterial, PerspectiveCamera, type BufferGeometry, type Group, type Material } from 'three';
import { LAYER } from './layers.ts';
import { frame, type Shot } from './shot.ts';
import { PainterContext } from './Stage.tsx';

const OCCLUDER = 'occluder';
const depthOnly = new MeshBasicMaterial({ colorWrite: false });

interface SceneryProps {
  shot: Shot;
  /** A constant list of the shots that the scene cuts between. All are drawn ahead, so a cut costs one frame. */
  cuts?: readonly Shot[];
  children: ReactNode;
}

/**
 * A scene's camera shot and all that never changes in it. It is drawn once for each window size, so it can be lavish.
 * The shot must be a constant, used for no other scenery.
 * Lights inside it fall on the scenery alone, and lights outside it on everything.
 */
export function Scenery({ shot, cuts, children }: SceneryProps): ReactNode {
  const painter = use(PainterContext);
  const { camera, size, invalidate } = useThree();
  const aspect = size.width / size.height;
  const group = useRef<Group>(null);

  useLayoutEffect(() => {
    if (camera instanceof PerspectiveCamera) frame(camera, shot, aspect);
    group.current?.traverse(({ name, layers }) => layers.set(name === OCCLUDER ? LAYER.pieces : LAYER.scenery));
    painter?.setShots([shot, ...(cuts ?? [])]);
    invalidate();
    return () => {
      painter?.setShots([]);
      invalidate();
    };
  }, [painter, camera, shot, cuts, aspect, invalidate]);

  return <group ref={group}>{children}</group>;
}

/** Scenery that pieces and their shadows can pass behind. */
export function Solid({ geometry, material }: { geometry: BufferGeometry; material: Material }): ReactNode {
  return (
    <>
      <mesh geometry={geometry} material={material} castShadow receiveShadow />
      <mesh name={OCCLUDER} geometry={geometry} material={depthOnly} renderOrder={-1} />
    </>
  );
}
