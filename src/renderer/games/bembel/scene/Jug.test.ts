import { Mesh, Raycaster, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { JUG, PLATE, TRAY } from '#shared/games/bembel/tray.ts';
import { range } from '#shared/lists.ts';
import { pips } from '../../../scene/pips.ts';
import { jugBody, jugHandle } from './Jug.tsx';
import { apart, polar, SHOT } from './layout.ts';

test('the jug hides no pip on top of a die that lies flat against it or the plate', () => {
  const jug = [new Mesh(jugBody), new Mesh(jugHandle)];
  const eye = new Vector3(...SHOT.from).sub(new Vector3(JUG.x, 0, JUG.z));
  const hidden = (x: number, z: number): boolean =>
    new Raycaster(eye, new Vector3(x - JUG.x, 1, z - JUG.z).sub(eye).normalize()).intersectObjects(jug).length > 0;

  const rests = [JUG, PLATE]
    .flatMap((post) =>
      range(72).map((step) => {
        const angle = (step * Math.PI) / 36;
        const { x, z } = polar(angle, post.radius + 0.501);
        return { x: post.x + x, z: post.z + z, angle };
      }),
    )
    .filter((die) => Math.hypot(die.x, die.z) < TRAY.radius - 0.5)
    .filter((die) => TRAY.posts.every((post) => apart(die, post) > post.radius + 0.5));
  const obscured = rests.filter((die) =>
    pips(5).some((pip) => {
      const { x, y } = pip.applyAxisAngle(new Vector3(0, 0, 1), die.angle);
      return hidden(die.x + x, die.z + y);
    }),
  );

  expect(rests.length).toBeGreaterThan(60);
  expect(obscured).toEqual([]);
});
