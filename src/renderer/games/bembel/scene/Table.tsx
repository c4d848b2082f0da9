import type { ReactNode } from 'react';
import { MeshStandardMaterial, PlaneGeometry } from 'three';
import { keep } from '../../../scene/keep';
import { paint, tiled } from '../../../scene/paint';
import { plain } from '../../../scene/shapes';
import { planks } from '../../../scene/wood';

const CLOTH_SIZE = 24.5;

const oak = keep(() => new MeshStandardMaterial({ map: tiled(planks(6, 25, 31), 2.4, 1.5), roughness: 0.5 }));

const gingham = keep(() => {
  const map = paint(128, 128, (brush) => {
    brush.fillStyle = '#e6d8bd';
    brush.fillRect(0, 0, 128, 128);
    brush.fillStyle = '#a3161699';
    brush.fillRect(0, 0, 64, 128);
    brush.fillRect(0, 0, 128, 64);
    brush.fillStyle = '#30100818';
    for (let thread = 0; thread < 128; thread += 8) {
      brush.fillRect(thread, 0, 3, 128);
      brush.fillRect(0, thread, 128, 3);
    }
  });
  return new MeshStandardMaterial({ map: tiled(map, 12.5, 12.5), roughness: 1 });
});

const cloth = keep(() => {
  const geometry = new PlaneGeometry(CLOTH_SIZE, CLOTH_SIZE, 56, 56).rotateX(-Math.PI / 2);
  const position = geometry.getAttribute('position');
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [x, z] = [position.getX(vertex), position.getZ(vertex)];
    const fold = (1 + Math.sin(x * 1.3 + 2 * Math.sin(z * 0.45))) * (1 + Math.sin(z * 0.7 - x * 0.3));
    position.setXYZ(vertex, x + 0.07 * Math.sin(z * 0.9), 0.03 + 0.06 * fold, z + 0.07 * Math.sin(x * 1.1));
  }
  geometry.computeVertexNormals();
  return geometry;
});

/** An oak table with its top at y = 0, a checked cloth, and the bench behind it. */
export function Table(): ReactNode {
  return (
    <>
      <mesh geometry={cloth()} material={gingham()} position-z={2} rotation-y={0.62} renderOrder={2} receiveShadow />
      <mesh material={oak()} position={[0, -0.6, 4.5]} renderOrder={3} castShadow receiveShadow>
        <boxGeometry args={[76, 1.2, 39]} />
      </mesh>
      <mesh material={oak()} position={[0, -7, -38]} renderOrder={4} receiveShadow>
        <boxGeometry args={[90, 1, 39]} />
      </mesh>
      <mesh material={plain('#24140b', 1)} position={[0, -10, -20]} renderOrder={5}>
        <boxGeometry args={[120, 1, 40]} />
      </mesh>
    </>
  );
}
