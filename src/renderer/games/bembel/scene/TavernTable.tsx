import type { ReactNode } from 'react';
import { MeshLambertMaterial, PlaneGeometry } from 'three';
import { keep } from '../../../scene/keep.ts';
import { paint, tiled } from '../../../scene/paint.ts';
import { tile } from '../../../scene/shapes.ts';
import { planks } from '../../../scene/wood.ts';

const CLOTH_SIZE = 24.5;

// What fills the screen is matt, because highlights are slow to work out without a graphics card.
const grain = keep(() => tiled(planks(6, 24, 30), 2.4, 1.5));
const oak = keep(() => new MeshLambertMaterial({ map: grain() }));
const bench = keep(() => new MeshLambertMaterial({ map: grain(), color: '#b0a090' }));

const gingham = keep(() => {
  const map = paint(128, 128, (brush) => {
    brush.fillStyle = '#e6d8bd';
    brush.fillRect(0, 0, 128, 128);
    brush.fillStyle = '#8f222499';
    brush.fillRect(0, 0, 64, 128);
    brush.fillRect(0, 0, 128, 64);
    brush.fillStyle = '#30100818';
    for (let thread = 0; thread < 128; thread += 8) {
      brush.fillRect(thread, 0, 3, 128);
      brush.fillRect(0, thread, 128, 3);
    }
  });
  return new MeshLambertMaterial({ map: tiled(map, 12.5, 12.5) });
});

const cloth = keep(() => {
  const geometry = new PlaneGeometry(CLOTH_SIZE, CLOTH_SIZE, 40, 40).rotateX(-Math.PI / 2);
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
export function TavernTable(): ReactNode {
  return (
    <>
      <mesh geometry={cloth()} material={gingham()} position-z={2} rotation-y={0.62} renderOrder={2} receiveShadow />
      <mesh geometry={tile()} material={oak()} position-z={4.5} scale={[76, 1, 39]} renderOrder={3} receiveShadow />
      <mesh geometry={tile()} material={bench()} position={[0, -5, -24.6]} scale={[90, 1, 10]} renderOrder={4} />
    </>
  );
}
