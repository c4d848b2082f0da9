import type { Camera, Scene, WebGLRenderer } from 'three';

/** Which frames an object appears in. */
export const LAYER = {
  /** Every frame. Objects are on this layer unless they say otherwise. */
  pieces: 0,
  /** Only the backdrop, which is drawn once. */
  scenery: 1,
  /** Only frames at full quality. */
  fine: 2,
  /** Only cheap frames. */
  quick: 3,
} as const;

export const only = (layer: number): number => 1 << layer;

/** Draws some layers in front of all that is there already. */
export function drawLayers(gl: WebGLRenderer, scene: Scene, camera: Camera, layers: number): void {
  camera.layers.mask = layers;
  gl.state.buffers.depth.setMask(true);
  gl.clearDepth();
  gl.render(scene, camera);
}
