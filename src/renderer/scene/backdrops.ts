import { Light, PerspectiveCamera } from 'three';
import { LAYER, only } from './layers.ts';
import { picture, type Easel, type Picture, type Steps } from './pictures.ts';
import { frame, type Shot } from './shot.ts';

/** Five for the other games, and three for Biscuit, which has one for each size of circle. Each is 33 MB at 4K. */
const MOST_KEPT = 8;

/** The scenery as each shot sees it, drawn once. A scene that returns finds its backdrop ready. */
export class Backdrops {
  private readonly drawn = new Map<Shot, Picture>();
  private readonly camera = new PerspectiveCamera();
  private drawing: { shot: Shot; steps: Steps } | undefined;
  private readonly easel: Easel;

  constructor(easel: Easel) {
    this.easel = easel;
  }

  of(shot: Shot): Picture | undefined {
    return this.drawn.get(shot);
  }

  /** Goes on with these shots of the scenery that is on stage, and returns whether all are ready. */
  prepare(shots: readonly Shot[], bands: number, atOnce: boolean): boolean {
    if (this.drawing && !shots.includes(this.drawing.shot)) this.abandon();
    for (let shot; (shot = shots.find((each) => !this.drawn.has(each)));) {
      const { steps } = (this.drawing ??= { shot, steps: this.draw(shot, bands) });
      while (!steps.next(atOnce).done) if (!atOnce) return false;
      this.drawing = undefined;
      this.dropOldest(shots);
    }
    return true;
  }

  discard(): void {
    this.abandon();
    for (const backdrop of this.drawn.values()) backdrop.dispose();
    this.drawn.clear();
  }

  private abandon(): void {
    this.drawing?.steps.return();
    this.drawing = undefined;
  }

  private dropOldest(spared: readonly Shot[]): void {
    for (const [shot, backdrop] of this.drawn) {
      if (this.drawn.size <= MOST_KEPT) return;
      if (spared.includes(shot)) continue;
      backdrop.dispose();
      this.drawn.delete(shot);
    }
  }

  private *draw(shot: Shot, bands: number): Steps {
    const { camera, easel } = this;
    const { gl, scene } = easel;
    const { width, height } = gl.domElement;
    const backdrop = picture(width, height);
    frame(camera, shot, width / height);
    gl.shadowMap.needsUpdate = true;
    try {
      yield* easel.inBands(bands, backdrop, camera, () => {
        scene.traverse((object) => object instanceof Light && object.layers.enable(LAYER.scenery));
        gl.clear();
        easel.drawLayers(camera, only(LAYER.scenery));
      });
      this.drawn.set(shot, backdrop);
    } finally {
      if (!this.drawn.has(shot)) backdrop.dispose();
    }
  }
}
