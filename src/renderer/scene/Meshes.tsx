import { useFrame, useThree } from '@react-three/fiber';
import { compact } from 'es-toolkit';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Layers, Matrix4, Mesh, type BufferGeometry, type Group, type Material, type Object3D } from 'three';

/** What one mesh shows in one frame. A higher `renderOrder` is drawn later. */
export type Drawn = Pick<Mesh, 'geometry' | 'material' | 'matrix'> & Partial<typeof DEFAULTS>;

/** Entries that are false or undefined draw nothing. */
export type Drawing = (Drawn | false | undefined)[];

const DEFAULTS = { renderOrder: 0, castShadow: false, layers: new Layers() };

/** A mesh that is posed as a body is. */
export function partOf(body: Object3D, geometry: BufferGeometry, material: Material, renderOrder = 0): Drawn {
  return { geometry, material, renderOrder, matrix: new Matrix4().compose(body.position, body.quaternion, body.scale) };
}

function show(group: Group, wanted: Drawn[]): void {
  while (group.children.length < wanted.length) group.add(Object.assign(new Mesh(), { matrixAutoUpdate: false }));
  group.remove(...group.children.slice(wanted.length));
  for (const [index, mesh] of group.children.entries()) Object.assign(mesh, DEFAULTS, wanted[index]);
}

/** Shows what `draw` returns before each frame. Nothing is instanced, since the painter follows each mesh's changes. */
export function Meshes({ draw }: { draw: () => Drawing }): ReactNode {
  const group = useRef<Group>(null);
  const invalidate = useThree((state) => state.invalidate);
  useLayoutEffect(() => invalidate(), [draw, invalidate]);
  useFrame(() => {
    if (group.current) show(group.current, compact(draw()));
  });
  return <group ref={group} />;
}
