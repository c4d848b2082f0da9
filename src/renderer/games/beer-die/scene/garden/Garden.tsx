import { TABLE_HEIGHTS } from '#shared/physics/toss/pitch.ts';
import { memo, type ReactNode } from 'react';
import { keep } from '../../../../scene/keep.ts';
import { Scenery } from '../../../../scene/Scenery.tsx';
import { shotsOf, type ShotName } from '../shots.ts';
import { Fence } from './Fence.tsx';
import { Chairs, Furniture } from './Furniture.tsx';
import { House } from './House.tsx';
import { Lawn } from './Lawn.tsx';
import { Flat } from './parts.tsx';
import { dusk } from './sky.ts';
import { StringLights } from './StringLights.tsx';
import { Trees } from './Trees.tsx';
import { YardTable } from './YardTable.tsx';

const cutsOf = keep((height: number) => Object.values(shotsOf(height)));

const Grounds = memo(function Grounds({ height }: { height: number }): ReactNode {
  return (
    <>
      <hemisphereLight args={['#8f8cff', '#d09070', 0.9]} />
      <pointLight position={[0.3, 4.2, -0.3]} color="#ffd9a0" intensity={31} decay={1.9} />
      <directionalLight position={[2, 0.6, 3]} color="#ffc080" intensity={0.9} />
      <Flat material={dusk} at={[-5.6, -0.6, -8.7]} size={[50, 18.75]} renderOrder={-9} />
      <Trees />
      <Fence />
      <House />
      <Lawn />
      <StringLights />
      <Furniture />
      {height <= TABLE_HEIGHTS.seated && <Chairs />}
      <YardTable height={height} />
    </>
  );
});

/** All in the yard that never moves. Its lights fall on nothing else, since pieces carry their own. */
export function Garden({ height, shot }: { height: number; shot: ShotName }): ReactNode {
  return (
    <Scenery shot={shotsOf(height)[shot]} cuts={cutsOf(height)}>
      <Grounds height={height} />
    </Scenery>
  );
}
