import { inHouse } from '#shared/games/bembel/board.ts';
import type { Board, Colour, Move } from '#shared/games/bembel/types.ts';
import { nth } from '#shared/lists.ts';
import type { ThreeEvent } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { CylinderGeometry, type Material } from 'three';
import { tile } from '../../../scene/shapes.ts';
import { canSpot, DEPOT_RADIUS, depotSpot, outwards, route, SHOT, squareSpot, type Spot } from './layout.ts';
import { LIVERY } from './livery.ts';
import { circlet, footprint, keycap, limelight, warning } from './signs.ts';

/** Tips a flat tile up to face the camera. */
const FACING = Math.atan2(SHOT.from[2] - SHOT.at[2], SHOT.from[1]);

/** What the mouse can point at. It is never drawn. */
const hitArea = new CylinderGeometry(0.75, 0.75, 1.4, 10).translate(0, 0.7, 0);

interface SignProps {
  at: Spot;
  material: Material;
  size: number;
  /** Higher is drawn later. */
  order: number;
  floats?: boolean;
}

function Sign({ at: { x, z }, material, size, order, floats = false }: SignProps): ReactNode {
  return (
    <mesh
      geometry={tile}
      material={material}
      position={[x, floats ? 1 : 0.04, z]}
      rotation-x={floats ? FACING : 0}
      scale={size}
      renderOrder={floats ? 10 + order : order / 10}
    />
  );
}

export function Limelight({ colour }: { colour: Colour }): ReactNode {
  return (
    <Sign at={depotSpot(colour)} material={limelight(LIVERY[colour].colour)} size={DEPOT_RADIUS * 2.72} order={0} />
  );
}

/** Beside a can, on a side where no other can stands. */
function beside(spot: Spot, { from }: Move, depot: Spot): Spot {
  if (from === 'depot') return { x: spot.x + Math.sign(spot.x - depot.x) * 1.15, z: spot.z };
  return outwards(spot, inHouse(from) ? -1.3 : 1.25);
}

interface MoveMarksProps {
  board: Board;
  side: number;
  move: Move;
  index: number;
  selected: boolean;
  onSelect: ((index: number) => void) | undefined;
  onMove: ((index: number) => void) | undefined;
}

/** One move on offer: its can, its key, its path, and what it would strike. */
export function MoveMarks({ board, side, move, index, selected, onSelect, onMove }: MoveMarksProps): ReactNode {
  const { colour } = nth(board.sides, side);
  const start = canSpot(board, { side, can: move.can }, move.from);
  const end = squareSpot(colour, move.to);
  const passed = route(colour, move).slice(0, -1);
  const order = selected ? 4 : 1;
  const point = (event: ThreeEvent<PointerEvent>): void => {
    event.stopPropagation();
    if (!selected) onSelect?.(index);
  };
  const click = (event: ThreeEvent<MouseEvent>): void => {
    event.stopPropagation();
    onMove?.(index);
  };

  return (
    <>
      {passed.map((spot, step) => (
        <Sign key={step} at={spot} material={footprint(selected)} size={selected ? 0.62 : 0.34} order={order} />
      ))}
      <Sign at={start} material={circlet(selected)} size={1.85} order={order + 1} />
      <Sign at={end} material={circlet(selected)} size={1.85} order={order + 1} />
      <Sign at={end} material={footprint(selected, index + 1)} size={1.15} order={order + 2} />
      <group onPointerMove={point} onClick={click}>
        <Sign
          at={beside(start, move, depotSpot(colour))}
          material={keycap(index + 1, selected)}
          size={selected ? 1.4 : 1.05}
          order={order}
          floats
        />
        {move.strikes && (
          <Sign at={outwards(end, -1.05)} material={warning} size={selected ? 1.7 : 1.3} order={order} floats />
        )}
        <mesh geometry={hitArea} position={[start.x, 0, start.z]} scale-y={1.1} visible={false} />
        <mesh geometry={hitArea} position={[end.x, 0, end.z]} scale-y={move.strikes ? 1 : 0.1} visible={false} />
      </group>
    </>
  );
}
