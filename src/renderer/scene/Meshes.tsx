import { useFrame } from '@react-three/fiber';
import { useRef, type ReactNode } from 'react';
import { Mesh, type BufferGeometry, type Camera, type Group, type Material } from 'three';
import { range } from '#shared/lists.ts';

/** Poses one mesh, and says whether it is to be seen. */
export type Place = (mesh: Mesh, index: number, camera: Camera) => boolean;

interface MeshesProps {
  count?: number;
  geometry: BufferGeometry;
  material: Material;
  /** Higher is drawn later. */
  order?: number;
  /** Called once before every frame, so what the meshes have in common is worked out once. Nothing hides them all. */
  arrange: () => Place | undefined;
}

const isMesh = (object: unknown): object is Mesh => object instanceof Mesh;

/** Like meshes that are posed every frame. They are not instanced, because the painter follows each mesh's changes. */
export function Meshes({ count = 1, geometry, material, order = 0, arrange }: MeshesProps): ReactNode {
  const group = useRef<Group>(null);

  useFrame(({ camera }) => {
    const place = arrange();
    for (const [index, mesh] of group.current?.children.entries() ?? []) {
      if (isMesh(mesh)) mesh.visible = place?.(mesh, index, camera) ?? false;
    }
  });

  return (
    <group ref={group}>
      {range(count).map((index) => (
        <mesh key={index} geometry={geometry} material={material} renderOrder={order} visible={false} />
      ))}
    </group>
  );
}
