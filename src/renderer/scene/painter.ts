import {
  Light,
  Mesh,
  PerspectiveCamera,
  PlaneGeometry,
  ShaderMaterial,
  SRGBColorSpace,
  Uniform,
  Vector2,
  WebGLRenderTarget,
} from 'three';
import type { Box2, Camera, Scene, Texture, WebGLRenderer } from 'three';
import { Changes } from './changes';
import { LAYER, only } from './layers';
import { frame, type Shot } from './shot';

/** More than the few pixels by which a patch is rounded up, where the screen runs from -1 to 1. */
const MARGIN = 0.03;

/** An off-screen picture that holds the same tone-mapped sRGB bytes as the canvas. */
function picture(samples: number): WebGLRenderTarget {
  const target = new WebGLRenderTarget(1, 1, {
    samples,
    depthBuffer: samples > 0,
    resolveDepthBuffer: false,
    colorSpace: SRGBColorSpace,
    internalFormat: 'RGBA8',
  });
  // three shades a target with this flag as it does the canvas, so every material needs one shader instead of two.
  return Object.assign(target, { isXRRenderTarget: true });
}

function sheet(source: Uniform<Texture | null>): Mesh<PlaneGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({
    uniforms: { source },
    vertexShader: 'void main() { gl_Position = vec4(position.xy, 0., 1.); }',
    fragmentShader: `uniform sampler2D source;
      void main() { gl_FragColor = vec4(texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb, 1.); }`,
    depthTest: false,
    depthWrite: false,
  });
  const mesh = new Mesh(new PlaneGeometry(2, 2), material);
  mesh.frustumCulled = false;
  mesh.layers.enableAll();
  return mesh;
}

/** Draws the scenery once into a backdrop, and each frame's pieces over a copy of it. */
export class Painter {
  private readonly backdrops = new Map<Shot, WebGLRenderTarget>();
  private readonly smooth = picture(4);
  private readonly source = new Uniform<Texture | null>(null);
  private readonly sheet = sheet(this.source);
  private readonly changes = new Changes();
  private readonly spareCamera = new PerspectiveCamera();
  private readonly size = new Vector2();
  /** The shot that is on stage, and all that its scene may cut to. */
  private shot: Shot | undefined;
  private shots: readonly Shot[] = [];
  private showing: 'nothing' | 'quick' | 'fine' = 'nothing';

  constructor(
    private readonly gl: WebGLRenderer,
    private readonly scene: Scene,
    private readonly camera: Camera,
  ) {}

  /** Whether the canvas holds a frame at full quality. */
  get finished(): boolean {
    return this.showing === 'fine';
  }

  /** A shot stands for its scenery, so a scene that returns finds its backdrop ready. */
  setShot(shot: Shot | undefined, cuts: readonly Shot[] = []): void {
    this.shot = shot;
    this.shots = shot ? [shot, ...cuts] : [];
    this.showing = 'nothing';
    this.changes.forget();
  }

  /** The pictures are lost or the wrong size, so the next frame starts from nothing. */
  reset(): void {
    this.dropBackdrops([]);
    this.showing = 'nothing';
    this.changes.forget();
  }

  /** Antialiased, with real shadows. */
  fine(): void {
    if (this.survey().isEmpty() && this.finished) return;
    this.gl.setRenderTarget(this.smooth);
    this.wipe();
    this.gl.shadowMap.needsUpdate = true;
    this.draw(only(LAYER.pieces) | only(LAYER.fine));
    this.gl.setRenderTarget(null);
    this.copy(this.smooth);
    this.showing = 'fine';
  }

  /** At full resolution too, but with blob shadows and hard edges, and only where something has changed. */
  quick(): void {
    const changed = this.survey();
    if (changed.isEmpty() && this.showing !== 'nothing') return;
    const patching = this.showing === 'quick';
    const spared = patching ? this.changes.outside(changed.clone().expandByScalar(MARGIN)) : [];
    if (patching) this.clip(changed);
    for (const mesh of spared) mesh.visible = false;
    this.wipe();
    this.draw(only(LAYER.pieces) | only(LAYER.quick));
    for (const mesh of spared) mesh.visible = true;
    this.gl.setScissorTest(false);
    this.showing = 'quick';
  }

  dispose(): void {
    for (const part of [this.smooth, this.sheet.geometry, this.sheet.material]) part.dispose();
    this.reset();
  }

  private survey(): Box2 {
    const { gl, scene, camera, size } = this;
    scene.updateMatrixWorld();
    gl.getDrawingBufferSize(size);
    gl.autoClear = gl.shadowMap.autoUpdate = false;
    if (size.x !== this.smooth.width || size.y !== this.smooth.height) {
      this.smooth.setSize(size.x, size.y);
      this.reset();
    }
    for (const shot of this.shots) if (!this.backdrops.has(shot)) this.drawBackdrop(shot);
    // Lamps that have just come on stage have no shadow map yet, and even a cheap frame's shaders expect one.
    if (this.showing === 'nothing') gl.shadowMap.needsUpdate = true;
    camera.layers.mask = ~only(LAYER.scenery);
    return this.changes.look(scene, camera);
  }

  /** Backdrops are large, so only one scene's are held. */
  private dropBackdrops(spared: readonly Shot[]): void {
    for (const [shot, backdrop] of this.backdrops) {
      if (spared.includes(shot)) continue;
      backdrop.dispose();
      this.backdrops.delete(shot);
    }
  }

  private drawBackdrop(shot: Shot): void {
    const { gl, size } = this;
    this.dropBackdrops(this.shots);
    const backdrop = picture(0);
    backdrop.setSize(size.x, size.y);
    this.backdrops.set(shot, backdrop);
    // Where the shot is not the one on stage, the stage's own camera has to stay where it is.
    const camera = shot === this.shot ? this.camera : this.standIn(shot);
    this.scene.traverse((object) => {
      if (object instanceof Light) object.layers.enable(LAYER.scenery);
    });
    gl.setRenderTarget(this.smooth);
    gl.clear();
    gl.shadowMap.needsUpdate = true;
    this.draw(only(LAYER.scenery), camera);
    gl.setRenderTarget(backdrop);
    this.copy(this.smooth);
    gl.setRenderTarget(null);
  }

  private standIn(shot: Shot): Camera {
    frame(this.spareCamera, shot, this.size.x / this.size.y);
    return this.spareCamera;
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

  private wipe(): void {
    const backdrop = this.shot && this.backdrops.get(this.shot);
    if (backdrop) this.copy(backdrop);
    else this.gl.clear();
  }

  private copy({ texture }: WebGLRenderTarget): void {
    this.source.value = texture;
    this.gl.render(this.sheet, this.camera);
  }

  private draw(layers: number, camera = this.camera): void {
    camera.layers.mask = layers;
    this.gl.state.buffers.depth.setMask(true);
    this.gl.clearDepth();
    this.gl.render(this.scene, camera);
  }
}
