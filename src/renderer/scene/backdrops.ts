import { Light, Mesh, PerspectiveCamera, Texture, type Scene, type WebGLRenderer } from 'three';
import { Job } from './job.ts';
import { drawLayers, LAYER, only } from './layers.ts';
import { picture, type Easel, type Picture } from './pictures.ts';
import { frame, type Shot } from './shot.ts';

/** Five for the other games, and three for Biscuit, which has one for each size of circle. Each is 33 MB at 4K. */
const MOST_KEPT = 8;

/** The scenery as each shot sees it, drawn once. A scene that returns finds its backdrop ready. */
export class Backdrops {
  private readonly drawn = new Map<Shot, Picture>();
  private readonly camera = new PerspectiveCamera();
  /** Of the scenery that has been drawn lately, also of any that left the stage half done. */
  private readonly textures = new Set<Texture>();
  private drawing: { shot: Shot; job: Job } | undefined;
  private readonly gl: WebGLRenderer;
  private readonly scene: Scene;
  private readonly easel: Easel;

  constructor(gl: WebGLRenderer, scene: Scene, easel: Easel) {
    this.gl = gl;
    this.scene = scene;
    this.easel = easel;
  }

  of(shot: Shot): Picture | undefined {
    return this.drawn.get(shot);
  }

  /** Goes on with these shots of the scenery that is on stage, and returns whether all are ready. */
  prepare(shots: readonly Shot[], bands: number, atOnce: boolean): boolean {
    if (this.drawing && !shots.includes(this.drawing.shot)) this.abandon();
    for (let shot; (shot = shots.find((each) => !this.drawn.has(each)));) {
      this.drawing ??= { shot, job: new Job(this.gl, this.draw(shot, bands)) };
      if (atOnce) this.drawing.job.finish();
      else if (!this.drawing.job.advance()) return false;
      this.drawing = undefined;
      this.dropOldest(shots);
    }
    this.unloadTextures();
    return true;
  }

  discard(): void {
    this.abandon();
    for (const backdrop of this.drawn.values()) backdrop.dispose();
    this.drawn.clear();
  }

  private abandon(): void {
    this.drawing?.job.abandon();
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

  private *draw(shot: Shot, bands: number): Generator<void> {
    const { gl, scene, camera } = this;
    const { width, height } = gl.domElement;
    const backdrop = picture(width, height);
    frame(camera, shot, width / height);
    this.noteTextures();
    gl.shadowMap.needsUpdate = true;
    try {
      yield* this.easel.inBands(bands, backdrop, camera, () => {
        scene.traverse((object) => object instanceof Light && object.layers.enable(LAYER.scenery));
        gl.clear();
        drawLayers(gl, scene, camera, only(LAYER.scenery));
      });
      this.drawn.set(shot, backdrop);
    } finally {
      if (!this.drawn.has(shot)) backdrop.dispose();
    }
  }

  private noteTextures(): void {
    this.scene.traverse((mesh) => {
      if (!(mesh instanceof Mesh) || !mesh.layers.isEnabled(LAYER.scenery)) return;
      for (const part of Object.values(mesh.material as object)) if (part instanceof Texture) this.textures.add(part);
    });
  }

  /** They are larger than the backdrops. three loads again whatever is needed after all. */
  private unloadTextures(): void {
    for (const texture of this.textures) texture.dispose();
    this.textures.clear();
  }
}
