import { Vec3 } from 'cannon-es';
import { DIE_EDGE, type Point } from './pitch.ts';
import { GRAVITY } from './poses.ts';

// Like a roll, a toss is simulated in die edges and die masses. Unlike a roll, it runs in real seconds.

/** In kilograms. */
export const DIE_MASS = 0.005;

export const edges = (metres: number): number => metres / DIE_EDGE;

export const GRAVITY_IN_EDGES = edges(GRAVITY);

export const inEdges = ({ x, y, z }: Point): Vec3 => new Vec3(edges(x), edges(y), edges(z));

export const inMetres = ({ x, y, z }: Point): Point => ({ x: x * DIE_EDGE, y: y * DIE_EDGE, z: z * DIE_EDGE });
