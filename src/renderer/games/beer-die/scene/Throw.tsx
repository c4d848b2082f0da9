import type { ReactNode } from 'react';
import { nth, range } from '#shared/lists.ts';
import { Meshes, type Place } from '../../../scene/Meshes.tsx';
import { FlyingDie } from './FlyingDie.tsx';
import { dieAt, poseDie, touchesBy, type Showing } from './legs.ts';
import { card, rod, spark, tint } from './signs.ts';
import { face, ORDER, span } from './view.ts';

const TRAIL = { links: 12, seconds: 0.2, pixels: 13 };
const FLASH_SECONDS = 0.16;

/** The die in flight, its trail, and a flash where it strikes a cup. */
export function Throw(showing: Showing): ReactNode {
  const { view, legs, time } = showing;

  const trail = (): Place => {
    const now = time();
    const points = range(TRAIL.links + 1).map((link) => dieAt(showing, now - (link / TRAIL.links) * TRAIL.seconds));
    return (mesh, link) =>
      span(mesh, view, nth(points, link), nth(points, link + 1), TRAIL.pixels * (1 - link / TRAIL.links));
  };

  const flash = (): Place | undefined => {
    const touch = touchesBy(legs, time()).findLast(({ what }) => what === 'cup');
    const age = touch ? (time() - touch.time) / FLASH_SECONDS : 1;
    if (!touch || age >= 1) return undefined;
    return (mesh, _, camera) =>
      face(mesh, camera, view, dieAt(showing, touch.time), 110 * Math.sin(Math.PI * Math.sqrt(age)));
  };

  return (
    <>
      <FlyingDie view={view} pose={(body) => poseDie(body, showing, time())} />
      <Meshes count={TRAIL.links} geometry={rod()} material={tint('#ffdf8e', 1)} order={ORDER.trail} arrange={trail} />
      <Meshes geometry={card()} material={spark()} order={ORDER.halo} arrange={flash} />
    </>
  );
}
