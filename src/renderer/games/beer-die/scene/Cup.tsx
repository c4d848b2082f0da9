import { useFrame } from '@react-three/fiber';
import { useRef, type ReactNode } from 'react';
import { MathUtils, Object3D, Vector3, type Group } from 'three';
import { nth } from '#shared/lists.ts';
import { CUP, depthOf, TABLE } from '#shared/physics/toss/pitch.ts';
import { GRAVITY } from '#shared/physics/toss/poses.ts';
import { Meshes, type Place } from '../../../scene/Meshes.tsx';
import { tile } from '../../../scene/shapes.ts';
import { amber, beer, droplet, foam, head, lining, puddle, rim, skin, wall } from './cupware.ts';
import { poseCup, touchesBy, type Showing } from './legs.ts';
import { shadow, tint } from './signs.ts';
import { face, floorUnder, lay, ORDER } from './view.ts';

const DROPS = 30;
const SPLASH_SECONDS = 0.6;
const SPILL_SECONDS = 0.4;
/** The golden angle, which spreads any number of drops evenly. */
const SCATTER = 2.4;

/** One cup with its beer, and the splash or the puddle that a throw makes of it. */
export function Cup({ cup, colour, ...showing }: Showing & { cup: number; colour: string }): ReactNode {
  const { view, legs, time } = showing;
  const { pitch, cupScale } = view;
  const body = useRef<Group>(null);
  const contents = useRef<Group>(null);
  const millimetres = Math.round(1000 * depthOf(nth(pitch.levels, cup)));

  const since = (what: 'into-cup' | 'tipped-cup'): number | undefined => {
    const touch = touchesBy(legs, time()).find((each) => each.what === what && each.cup === cup);
    return touch && time() - touch.time;
  };
  /** A point on the cup's axis, a share of the way up. */
  const along = (share: number): Vector3 =>
    (body.current ?? new Object3D()).localToWorld(new Vector3(0, share * CUP.height, 0));

  useFrame(() => {
    if (!body.current || !contents.current) return;
    poseCup(body.current, showing, cup, time());
    const { position, quaternion } = body.current;
    // A cup on its side is wider than life too.
    const lean = Math.hypot(...new Vector3(0, 1, 0).applyQuaternion(quaternion).setY(0));
    position.y += (lean * (cupScale - 1) * CUP.base) / 2;
    contents.current.visible = millimetres > 0 && since('tipped-cup') === undefined;
  }, -1);

  const splash = (): Place | undefined => {
    const age = since('into-cup');
    if (age === undefined || age > SPLASH_SECONDS || millimetres === 0) return undefined;
    const mouth = along(1);
    return (mesh, drop, camera) => {
      const out = (0.35 + (drop % 4) * 0.28) * age + 0.02;
      const up = (1.7 + (drop % 5) * 0.3) * age - (GRAVITY / 2) * age ** 2;
      const at = new Vector3(out * Math.cos(drop * SCATTER), up, out * Math.sin(drop * SCATTER)).add(mouth);
      mesh.material = tint(drop % 3 ? '#ffb81f' : '#fff0cc', 1);
      return at.y > pitch.height && face(mesh, camera, view, at, (11 + (drop % 3) * 4) * (1.1 - age / SPLASH_SECONDS));
    };
  };

  const spill = (): Place | undefined => {
    const age = since('tipped-cup');
    if (age === undefined || millimetres === 0) return undefined;
    const spread = MathUtils.smoothstep(age, 0, SPILL_SECONDS);
    return (mesh, pool) => {
      const at = along(1 + pool * 0.4 * spread);
      const floor = floorUnder(at, pitch);
      const width = spread * (0.26 - pool * 0.07);
      // A puddle on the table stops at its edge.
      const room = new Vector3(TABLE.width - width, Infinity, TABLE.length - width).divideScalar(2);
      if (floor > 0) at.clamp(room.clone().negate(), room);
      return lay(mesh, at, floor, width);
    };
  };

  const shade: Place = (mesh) => lay(mesh, along(0.4), floorUnder(along(0.4), pitch), 1.25 * CUP.mouth * cupScale);

  return (
    <>
      <group ref={body} scale={cupScale}>
        <group ref={contents} position-y={0.002}>
          <mesh geometry={beer(Math.max(1, millimetres))} material={amber()} renderOrder={ORDER.beer} />
          <mesh geometry={head(millimetres)} material={foam()} renderOrder={ORDER.beer} />
        </group>
        <mesh geometry={wall()} material={lining(pitch.cups, colour)} renderOrder={ORDER.lining} />
        <mesh geometry={wall()} material={skin(pitch.cups, colour)} renderOrder={ORDER.cup} />
        <mesh
          geometry={rim()}
          material={tint(pitch.cups === 'glass' ? '#cfe9f5' : '#f2e8dc', 1)}
          renderOrder={ORDER.cup}
        />
      </group>
      <Meshes geometry={tile()} material={shadow()} order={ORDER.mark} arrange={() => shade} />
      <Meshes count={3} geometry={tile()} material={puddle()} order={ORDER.mark} arrange={spill} />
      <Meshes count={DROPS} geometry={droplet()} material={amber()} order={ORDER.splash} arrange={splash} />
    </>
  );
}
