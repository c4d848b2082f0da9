import type { ReactNode } from 'react';
import type { Player } from '#shared/engine/rules.ts';
import type { Spot } from '#shared/games/beer-die/rally/plays.ts';
import { PLAYERS, teamOf } from '#shared/games/beer-die/teams.ts';
import type { Point } from '#shared/physics/toss/pitch.ts';
import { Meshes, type Place } from '../../../scene/Meshes.tsx';
import { tile } from '../../../scene/shapes.ts';
import { glove, type HandPose } from './gloves.ts';
import { sight } from './shots.ts';
import { card, CHALK, GOLD, ring, shadow, target } from './signs.ts';
import { TEAM_COLOURS } from './teams.ts';
import { face, lay, ORDER, type View } from './view.ts';

export interface Hand {
  player: Player;
  at: Spot;
  pose: HandPose;
}

export interface Opening {
  at: Point;
  opens: number;
  time: number;
}

/** A ring's tile is this many times as wide as its radius. */
const RING_TILE = 128 / 56;
const GLOVE = { metres: 0.25, leastPixels: 72 };
const TARGET_WIDTH = 0.26;

interface HandsProps {
  view: View;
  hands: () => Hand[];
  plane: number;
  radius: number;
}

/** Each hand, the ring that it can reach, and its shadow. */
export function Hands({ view, hands, plane, radius }: HandsProps): ReactNode {
  type PlaceHand = (at: Point, hand: Hand) => Place;
  const each = (placeHand: PlaceHand) => (): Place => {
    const shown = hands();
    return (mesh, index, camera) => {
      const hand = shown[index];
      return hand !== undefined && placeHand({ ...hand.at, y: plane }, hand)(mesh, index, camera);
    };
  };

  const gloves = each((at, { player, pose }) => (mesh, _, camera) => {
    mesh.material = glove(player, pose);
    return face(mesh, camera, view, at, Math.max(GLOVE.leastPixels, GLOVE.metres / sight(view.shot, at).pixel));
  });
  const rings = each((at, { player }) => (mesh) => {
    mesh.material = ring(TEAM_COLOURS[teamOf(player)], 4);
    return lay(mesh, at, plane, RING_TILE * radius);
  });
  // Level with the table, because on the grass the table would hide it.
  const shadows = each((at) => (mesh) => lay(mesh, at, view.pitch.height, 0.32));

  const count = PLAYERS.length;
  return (
    <>
      <Meshes count={count} geometry={tile()} material={shadow()} order={ORDER.mark} arrange={shadows} />
      <Meshes count={count} geometry={tile()} material={shadow()} order={ORDER.reach} arrange={rings} />
      <Meshes count={count} geometry={card()} material={shadow()} order={ORDER.hand} arrange={gloves} />
    </>
  );
}

/** Where the die can be played, and a ring that closes on that place at the moment to press. */
export function ChanceRings({ chance, time }: { chance: Opening; time: () => number }): ReactNode {
  const { at, opens } = chance;
  const left = (): number => (chance.time - time()) / Math.max(0.001, chance.time - opens);
  // It lingers, so that a late press can see by how much.
  const open = (): boolean => time() >= opens && time() < chance.time + 0.08;
  return (
    <>
      <Meshes
        geometry={tile()}
        material={target(GOLD)}
        order={ORDER.trail}
        arrange={() => (mesh) => open() && lay(mesh, at, at.y, TARGET_WIDTH)}
      />
      <Meshes
        geometry={tile()}
        material={ring(CHALK, 3)}
        order={ORDER.trail}
        arrange={() => (mesh) => open() && lay(mesh, at, at.y, TARGET_WIDTH * (54 / 56 + 2.2 * Math.max(0, left())))}
      />
    </>
  );
}
