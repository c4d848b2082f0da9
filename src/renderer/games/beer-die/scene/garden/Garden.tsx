import { memo, type ReactNode } from 'react';
import { TABLE_HEIGHTS } from '@shared/physics/toss/pitch';
import { keep } from '../../../../scene/keep';
import { Scenery } from '../../../../scene/Scenery';
import { shotsOf, type ShotName } from '../shots';
import { Fence } from './Fence';
import { Chairs, Furniture } from './Furniture';
import { House } from './House';
import { Lawn } from './Lawn';
import { Sky } from './Sky';
import { StringLights } from './StringLights';
import { Table } from './Table';
import { Trees } from './Trees';

const cutsOf = keep((height: number) => Object.values(shotsOf(height)));

const Grounds = memo(function Grounds({ height }: { height: number }): ReactNode {
  return (
    <>
      <hemisphereLight args={['#8f8cff', '#d09070', 0.9]} />
      <pointLight position={[0.3, 4.2, -0.3]} color="#ffd9a0" intensity={31} decay={1.9} />
      <directionalLight position={[2, 0.6, 3]} color="#ffc080" intensity={0.9} />
      <Sky />
      <Trees />
      <Fence />
      <House />
      <Lawn />
      <StringLights />
      <Furniture />
      {height <= TABLE_HEIGHTS.seated && <Chairs />}
      <Table height={height} />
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
