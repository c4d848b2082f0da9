import type { ReactNode } from 'react';
import type { Object3D } from 'three';
import { Meshes, type Place } from '../../../scene/Meshes.tsx';
import { tile } from '../../../scene/shapes.ts';
import { alongArc, hangTime, type Aiming } from './arc.ts';
import { FlyingDie } from './FlyingDie.tsx';
import { DIE_PIXELS } from './legs.ts';
import { sight } from './shots.ts';
import { bead, card, CHALK, cross, GOLD, target } from './signs.ts';
import { face, lay, ORDER, type View } from './view.ts';

const DOTS = 26;
/** How much of the arc is drawn when its landing is for the thrower to judge. */
const HINTED = 0.68;

/** The die in the hand and the way that it would fly: in dots, or in crosses if that is too flat. */
export function AimArc({ view, aim }: { view: View; aim: () => Aiming }): ReactNode {
  const hold = (body: Object3D): void => {
    body.position.copy(aim().position);
    body.rotation.set(0.5, 0.1, 0.3);
    body.scale.setScalar(1.2 * DIE_PIXELS * sight(view.shot, body.position).pixel);
  };

  const dots = (): Place => {
    const aiming = aim();
    const seconds = hangTime(aiming, view.pitch);
    return (mesh, dot, camera) => {
      const share = (dot + 1) / (DOTS + 1);
      const size = aiming.showLanding ? 1 : Math.min(1, 5 * (HINTED - share) + 0.3);
      mesh.material = aiming.legal ? bead(CHALK) : cross();
      const shown = (aiming.showLanding || share < HINTED) && (aiming.legal || dot % 2 === 1);
      return shown && face(mesh, camera, view, alongArc(aiming, share * seconds), size * (aiming.legal ? 16 : 24));
    };
  };

  const landing = (): Place | undefined => {
    const aiming = aim();
    const at = alongArc(aiming, hangTime(aiming, view.pitch));
    return aiming.showLanding ? (mesh) => lay(mesh, at, at.y, 0.4) : undefined;
  };

  return (
    <>
      <FlyingDie view={view} pose={hold} />
      <Meshes count={DOTS} geometry={card()} material={bead(CHALK)} order={ORDER.trail} arrange={dots} />
      <Meshes geometry={tile()} material={target(GOLD)} order={ORDER.mark} arrange={landing} />
    </>
  );
}
