import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { FACES } from '#shared/engine/rules.ts';
import { FACE_NORMALS } from '#shared/physics/die.ts';
import { pips } from './pips.ts';

const seenFrom = (direction: Vector3): number => FACES.flatMap(pips).filter((pip) => pip.dot(direction) > 0.5).length;

test.each(FACES)(
  'the face that the physics reads as %i shows as many pips, and the rest of seven lie opposite',
  (face) => {
    const normal = new Vector3(...FACE_NORMALS[face]);
    expect(seenFrom(normal)).toBe(face);
    expect(seenFrom(normal.negate())).toBe(7 - face);
  },
);
