import { Box2, Vector2, type PerspectiveCamera, type Scene, type WebGLRenderer } from 'three';
import { Backdrops } from './backdrops.ts';
import { Changes } from './changes.ts';
import { LAYER, only } from './layers.ts';
import { Easel, picture, type Picture, type Steps } from './pictures.ts';
import type { Shot } from './shot.ts';

/** More than the few pixels by which a patch is rounded up, where the screen runs from -1 to 1. */
const MARGIN = 0.03;

/** A slow machine draws at full quality in this many bands, and answers presses between them. */
const BANDS = 16;

/** When motion starts, the frame at full quality is replaced over this many frames. */
const STRIPS = 4;

const strip = (index: number, count: number): Box2 =>
  new Box2(new Vector2(-1, (2 * index) / count - 1), new Vector2(1, (2 * index + 2) / count - 1));

/** Draws each frame's pieces over a copy of the backdrop. */
export class Painter {
  private readonly easel: Easel;
  private readonly backdrops: Backdrops;
  private readonly changes = new Changes();
  private readonly size = new Vector2();
  private pixelRatio = 1;
  /** The shot that is on stage, and then all that its scene may cut to. */
  private shots: readonly Shot[] = [];
  private showing: 'nothing' | 'quick' | 'fine' = 'nothing';
  /** How many strips of the canvas still hold parts of a fine frame. */
  private fineStrips = 0;
  private refining: Steps | undefined;
  private readonly gl: WebGLRenderer;
  private readonly camera: PerspectiveCamera;

  constructor(gl: WebGLRenderer, scene: Scene, camera: PerspectiveCamera) {
    this.gl = gl;
    this.camera = camera;
    this.easel = new Easel(gl, scene);
    this.backdrops = new Backdrops(this.easel);
  }

  /** Whether the canvas holds a frame at full quality. */
  get finished(): boolean {
    return this.showing === 'fine';
  }

  setShots(shots: readonly Shot[]): void {
    this.shots = shots;
    this.startAfresh();
  }

  /** The pictures are lost or the wrong size. */
  reset(): void {
    this.backdrops.discard();
    this.startAfresh();
  }

  /** Comes before every frame. Until it returns true there is no backdrop, and the canvas is left alone. */
  prepare(slow: boolean, atOnce: boolean): boolean {
    const { gl, size } = this;
    const { width, height } = gl.domElement;
    gl.autoClear = gl.shadowMap.autoUpdate = false;
    // A new pixel ratio wipes the canvas, even where its pixels come to the same.
    if (size.x !== width || size.y !== height || this.pixelRatio !== gl.getPixelRatio()) this.reset();
    size.set(width, height);
    this.pixelRatio = gl.getPixelRatio();
    return this.backdrops.prepare(this.shots, slow ? BANDS : 1, atOnce);
  }

  /** Antialiased, with real shadows. */
  fine(): void {
    if (this.survey().isEmpty() && this.finished) return;
    this.stopRefining();
    this.finely(1, null).next();
    this.showing = 'fine';
  }

  /**
   * At full resolution too, but with blob shadows and hard edges, and only where something has changed.
   * Returns whether it needs another frame.
   */
  quick(moving: boolean): boolean {
    const changed = this.survey();
    if (changed.isEmpty() && this.finished) return false;
    if (!changed.isEmpty()) this.stopRefining();

    if (this.showing === 'quick') {
      if (!changed.isEmpty()) this.redraw(changed);
      if (this.fineStrips > 0) this.redraw(strip(--this.fineStrips, STRIPS));
    } else {
      // In motion, the rest of a fine frame gives way strip by strip, so that a press is answered sooner.
      this.fineStrips = this.finished && moving ? STRIPS : 0;
      this.redraw(this.fineStrips > 0 ? changed : strip(0, 1));
    }
    this.showing = 'quick';
    return this.fineStrips > 0;
  }

  /** Takes a step towards a fine frame in place of the quick one. Returns whether there is no more to do. */
  refine(): boolean {
    if (this.showing !== 'quick') return true;
    this.refining ??= this.refinement();
    if (!this.refining.next().done) return false;
    this.refining = undefined;
    this.showing = 'fine';
    return true;
  }

  dispose(): void {
    this.reset();
    this.easel.dispose();
  }

  private startAfresh(): void {
    this.stopRefining();
    this.changes.forget();
    this.showing = 'nothing';
    this.fineStrips = 0;
    // Lamps that have just come on stage have no shadow map yet, and even a cheap frame's shaders expect one.
    this.gl.shadowMap.needsUpdate = true;
  }

  private stopRefining(): void {
    this.refining?.return();
    this.refining = undefined;
  }

  /** The bands gather off screen, or they would be seen sweeping up the picture. */
  private *refinement(): Steps {
    const whole = picture(this.size.x, this.size.y);
    try {
      yield* this.finely(BANDS, whole);
      yield* this.easel.untilDrawn();
      this.easel.copy(whole);
    } finally {
      whole.dispose();
    }
  }

  private finely(bands: number, onto: Picture | null): Steps {
    this.gl.shadowMap.needsUpdate = true;
    return this.easel.inBands(bands, onto, this.camera, (bottom) => this.drawPieces(LAYER.fine, bottom));
  }

  private survey(): Box2 {
    this.easel.scene.updateMatrixWorld();
    this.camera.layers.mask = ~only(LAYER.scenery);
    return this.changes.look(this.easel.scene, this.camera);
  }

  private redraw(area: Box2): void {
    const spared = this.changes.outside(area.clone().expandByScalar(MARGIN));
    this.clip(area);
    for (const mesh of spared) mesh.visible = false;
    this.drawPieces(LAYER.quick);
    for (const mesh of spared) mesh.visible = true;
    this.gl.setScissorTest(false);
  }

  private clip({ min, max }: Box2): void {
    const { x: width, y: height } = this.gl.getSize(new Vector2());
    const left = Math.max(0, Math.floor(((min.x + 1) / 2) * width) - 2);
    const bottom = Math.max(0, Math.floor(((min.y + 1) / 2) * height) - 2);
    const right = Math.min(width, Math.ceil(((max.x + 1) / 2) * width) + 2);
    const top = Math.min(height, Math.ceil(((max.y + 1) / 2) * height) + 2);
    this.gl.setScissor(left, bottom, Math.max(0, right - left), Math.max(0, top - bottom));
    this.gl.setScissorTest(true);
  }

  private drawPieces(quality: number, bottom = 0): void {
    const backdrop = this.shots[0] && this.backdrops.of(this.shots[0]);
    if (backdrop) this.easel.copy(backdrop, bottom);
    else this.gl.clear();
    this.easel.drawLayers(this.camera, only(LAYER.pieces) | only(quality));
  }
}
