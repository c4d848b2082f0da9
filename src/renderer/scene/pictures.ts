import { Camera, Mesh, PlaneGeometry, ShaderMaterial, SRGBColorSpace, Uniform, WebGLRenderTarget } from 'three';
import type { PerspectiveCamera, Scene, Texture, WebGLRenderer } from 'three';

export type Picture = WebGLRenderTarget;

/**
 * Drawing that goes to the graphics card a step at a time, so that a press never waits behind more than one step.
 * `next(true)` takes a step even if the card is still at the last one.
 */
export type Steps = Generator<void, void, boolean | undefined>;

/** An off-screen picture that holds the same tone-mapped sRGB bytes as the canvas. */
export function picture(width: number, height: number, samples = 0): Picture {
  const target = new WebGLRenderTarget(width, height, {
    samples,
    depthBuffer: samples > 0,
    resolveDepthBuffer: false,
    colorSpace: SRGBColorSpace,
    internalFormat: 'RGBA8',
  });
  // three shades a target with this flag as it does the canvas, so every material needs one shader instead of two.
  return Object.assign(target, { isXRRenderTarget: true });
}

const COPY_SHADER = {
  vertexShader: 'void main() { gl_Position = vec4(position.xy, 0., 1.); }',
  fragmentShader: `uniform sampler2D source;
    uniform int skipped;
    void main() { gl_FragColor = vec4(texelFetch(source, ivec2(gl_FragCoord.xy) + ivec2(0, skipped), 0).rgb, 1.); }`,
  depthTest: false,
  depthWrite: false,
};

/** Draws a scene's layers, antialiases pictures, and copies them pixel for pixel. */
export class Easel {
  readonly gl: WebGLRenderer;
  readonly scene: Scene;
  private readonly smooth = picture(1, 1, 4);
  private readonly uniforms = { source: new Uniform<Texture | null>(null), skipped: new Uniform(0) };
  private readonly copier = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({ ...COPY_SHADER, uniforms: this.uniforms }),
  );
  private readonly anyCamera = new Camera();

  constructor(gl: WebGLRenderer, scene: Scene) {
    this.gl = gl;
    this.scene = scene;
    this.copier.frustumCulled = false;
  }

  /** Draws some layers in front of all that is there already. */
  drawLayers(camera: Camera, layers: number): void {
    camera.layers.mask = layers;
    this.gl.state.buffers.depth.setMask(true);
    this.gl.clearDepth();
    this.gl.render(this.scene, camera);
  }

  /** Fills whatever is being drawn on, leaving out that many of the picture's bottom rows. */
  copy({ texture }: Picture, skipped = 0): void {
    this.uniforms.source.value = texture;
    this.uniforms.skipped.value = skipped;
    this.gl.render(this.copier, this.anyCamera);
  }

  /** Pauses until the card has done all that it was sent. */
  *untilDrawn(): Steps {
    const context = this.gl.getContext() as WebGL2RenderingContext;
    const fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
    context.flush();
    try {
      while (!(yield) && fence && context.getSyncParameter(fence, context.SYNC_STATUS) === context.UNSIGNALED);
    } finally {
      context.deleteSync(fence);
    }
  }

  /**
   * Antialiases onto a picture, or onto the canvas in one band, and pauses between bands.
   * A narrow band is quickly done, and takes a fraction of the memory.
   */
  *inBands(count: number, onto: Picture | null, camera: PerspectiveCamera, draw: (bottom: number) => void): Steps {
    const { gl, smooth } = this;
    const { width, height } = onto ?? gl.domElement;
    const rows = Math.ceil(height / count);
    for (let bottom = 0; bottom < height; bottom += rows) {
      if (bottom > 0) yield* this.untilDrawn();
      smooth.setSize(width, rows);
      gl.setRenderTarget(smooth);
      camera.setViewOffset(width, height, 0, height - bottom - rows, width, rows);
      draw(bottom);
      camera.clearViewOffset();
      onto?.viewport.set(0, bottom, width, rows);
      gl.setRenderTarget(onto);
      this.copy(smooth, -bottom);
      gl.setRenderTarget(null);
    }
  }

  dispose(): void {
    for (const part of [this.smooth, this.copier.geometry, this.copier.material]) part.dispose();
  }
}
