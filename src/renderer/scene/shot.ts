import { MathUtils, type PerspectiveCamera } from 'three';

export type Point = readonly [x: number, y: number, z: number];

/** Where a scene's camera stands. */
export interface Shot {
  from: Point;
  at: Point;
  /** Degrees from top to bottom on a 16:9 screen. */
  fov: number;
}

const COMPOSED_FOR = 16 / 9;

/** Any screen shows all of the 16:9 picture, centred, and more scenery where it has room to spare. */
export function frame(camera: PerspectiveCamera, { from, at, fov }: Shot, aspect: number): void {
  const halfHeight = Math.tan(MathUtils.degToRad(fov / 2)) * Math.max(1, COMPOSED_FOR / aspect);
  camera.position.set(...from);
  camera.lookAt(...at);
  const distance = Math.hypot(from[0] - at[0], from[1] - at[1], from[2] - at[2]);
  camera.fov = MathUtils.radToDeg(2 * Math.atan(halfHeight));
  camera.aspect = aspect;
  camera.near = distance / 8;
  camera.far = distance * 4;
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}
