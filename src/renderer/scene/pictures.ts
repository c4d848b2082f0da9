import {
  Mesh,
  OrthographicCamera,
  PlaneGeometry,
  ShaderMaterial,
  SRGBColorSpace,
  Uniform,
  WebGLRenderTarget,
} from 'three';
import type { PerspectiveCamera, Texture, WebGLRenderer } from 'three';

export type Picture = WebGLRenderTarget;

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

function group(source: Uniform<Texture | null>, skipped: Uniform<number>): Mesh<PlaneGeometry, ShaderMaterial> {
  const material = new ShaderMaterial({
    uniforms: { source, skipped },
    vertexShader: 'void main() { gl_Position = vec4(position.xy, 0., 1.); }',
    fragmentShader: `uniform sampler2D source;
      uniform int skipped;
      void main() { gl_FragColor = vec4(texelFetch(source, ivec2(gl_FragCoord.xy) + ivec2(0, skipped), 0).rgb, 1.); }`,
    depthTest: false,
    depthWrite: false,
  });
  return Object.assign(new Mesh(new PlaneGeometry(2, 2), material), { frustumCulled: false });
}

/** Antialiases pictures, and copies them pixel for pixel. */
export class Easel {
  private readonly smooth = picture(1, 1, 4);
  private readonly source = new Uniform<Texture | null>(null);
  private readonly skipped = new Uniform(0);
  private readonly group = group(this.source, this.skipped);
  private readonly anyCamera = new OrthographicCamera();
  private readonly gl: WebGLRenderer;

  constructor(gl: WebGLRenderer) {
    this.gl = gl;
  }

  /** Fills whatever is being drawn on, leaving out that many of the picture's bottom rows. */
  copy({ texture }: Picture, skipped = 0): void {
    this.source.value = texture;
    this.skipped.value = skipped;
    this.gl.render(this.group, this.anyCamera);
  }

  /**
   * Antialiases onto a picture, or onto the canvas in one band, and pauses between bands.
   * A narrow band is quickly done, and takes a fraction of the memory.
   */
  *inBands(
    count: number,
    onto: Picture | null,
    camera: PerspectiveCamera,
    draw: (bottom: number) => void,
  ): Generator<void> {
    const { gl, smooth } = this;
    const { width, height } = onto ?? gl.domElement;
    const rows = Math.ceil(height / count);
    for (let bottom = 0; bottom < height; bottom += rows) {
      if (bottom > 0) yield;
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
    for (const part of [this.smooth, this.group.geometry, this.group.material]) part.dispose();
  }
}
