import { range } from '#shared/lists.ts';
import type { ReactNode } from 'react';
import { CylinderGeometry, MeshBasicMaterial, SphereGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { painted, TURN } from '../../../scene/paint.ts';
import { flatDisc, flatRing, inACircle, lathe, tile } from '../../../scene/shapes.ts';
import type { Point } from '../../../scene/shot.ts';
import { Drink } from './Drink.tsx';
import { brass, gloom, leather, mahogany, warmth } from './finishes.ts';
import { FLOOR_Y, LAMPS } from './layout.ts';

const STOOLS = 8;
const STOOL_RING = 16.8;
const SEAT = 6.4;
const NEIGHBOUR_RADIUS = 4.6;

const cushion = lathe(32, [
  [2.3, -0.5],
  [2.45, 0],
  [2.38, 0.45],
  [2.05, 0.8],
  [1.3, 1],
  [0.5, 0.96],
  [0, 0.7],
]);
const tacks = mergeGeometries([
  new SphereGeometry(0.2, 8, 6).translate(0, 0.82, 0),
  inACircle(24, new SphereGeometry(0.12, 5, 3).translate(2.44, 0.05, 0)),
]);
const leg = new CylinderGeometry(0.3, 0.2, SEAT, 8).rotateZ(0.1).translate(2, SEAT / 2, 0);
const legs = inACircle(4, leg).rotateY(TURN / 8);

function Stool({ angle }: { angle: number }): ReactNode {
  return (
    <group position={[STOOL_RING * Math.sin(angle), FLOOR_Y, STOOL_RING * Math.cos(angle)]}>
      <mesh geometry={tile} material={gloom} position-y={0.05} scale={7.5} />
      <mesh geometry={legs} material={mahogany} />
      <mesh geometry={flatRing(2.2, 0.13)} material={brass} position-y={2.4} />
      <mesh geometry={cushion} material={leather} position-y={SEAT} />
      <mesh geometry={tacks} material={brass} position-y={SEAT} />
    </group>
  );
}

const stand = lathe(32, [
  [0.95, 0],
  [0.85, 0.2],
  [0.25, 0.45],
  [0.42, 0.9],
  [0.15, 1.4],
  [0.15, 2.6],
]);
const shade = lathe(32, [
  [1.5, 0],
  [1.05, 0.7],
  [0.7, 1.5],
  [0, 1.2],
]);
const pleats = painted(new MeshBasicMaterial(), 256, 32, (brush) => {
  brush.rectangle(0, 0, 256, 32, brush.fade(0, 32, ['#fff4c8', '#ffcd70', '#e8862c']));
  for (const pleat of range(32)) brush.rectangle(pleat * 8, 8, 3, 24, '#a8481038');
});
const dim = new MeshBasicMaterial({ color: '#30140a' });

/** A small table with a lamp on it, and a drink that somebody has left. */
function Neighbour({ position, index }: { position: Point; index: number }): ReactNode {
  return (
    <group position={position}>
      <mesh geometry={flatDisc(NEIGHBOUR_RADIUS)} material={dim} />
      <mesh geometry={flatRing(NEIGHBOUR_RADIUS, 0.08)} material={brass} />
      <mesh geometry={flatRing(NEIGHBOUR_RADIUS, 0.35)} material={mahogany} position-y={-0.34} />
      <mesh geometry={tile} material={warmth(0.75)} position-y={0.02} scale={2.3 * NEIGHBOUR_RADIUS} />
      <mesh geometry={stand} material={brass} />
      <mesh geometry={shade} material={pleats} position-y={2.4} />
      <mesh geometry={tile} material={warmth(0.3)} position={[0, 4.4, 1.2]} rotation-x={0.75} scale={8} />
      <Drink seat={3 * index} position={[-2.6 * Math.sign(position[0]), 0, 1.4]} />
    </group>
  );
}

/** The stools round the table, and the tables next to it. */
export function Furniture(): ReactNode {
  return (
    <>
      {range(STOOLS).map((stool) => (
        <Stool key={stool} angle={((stool + 0.5) * TURN) / STOOLS} />
      ))}
      {LAMPS.map((position, index) => (
        <Neighbour key={index} position={position} index={index} />
      ))}
    </>
  );
}
