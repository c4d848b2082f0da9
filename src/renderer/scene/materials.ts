import { MeshBasicMaterial, MeshStandardMaterial, type MeshBasicMaterialParameters } from 'three';
import { keep } from './keep.ts';

export const plain = keep((color: string, roughness: number) => new MeshStandardMaterial({ color, roughness }));

/** Unlit and see-through. It writes no depth, so among overlays `renderOrder` decides what is on top. */
export const overlay = (parameters: MeshBasicMaterialParameters): MeshBasicMaterial =>
  new MeshBasicMaterial({ transparent: true, depthWrite: false, ...parameters });

/** An overlay that is shown in exactly the colours given, with no tone mapping. */
export const sign = (parameters?: MeshBasicMaterialParameters): MeshBasicMaterial =>
  overlay({ toneMapped: false, ...parameters });
