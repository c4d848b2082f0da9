import { median } from 'es-toolkit';

const SAMPLE = 15;
/** Longer than a frame at 30 Hz, which is all that some TVs offer at 4K. */
const TOO_SLOW_MS = 38;

export const isSoftware = (renderer: string): boolean =>
  /swiftshader|llvmpipe|softpipe|software|basic render/i.test(renderer);

export function rendererName(context: WebGLRenderingContext | WebGL2RenderingContext): string {
  const unmasked = context.getExtension('WEBGL_debug_renderer_info');
  return String(context.getParameter(unmasked?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
}

/** Judges whether this machine can draw motion at full quality. It goes by the median, so a hiccup does not count. */
export class FrameRate {
  private gaps: number[] = [];
  public slow: boolean;

  constructor(slow: boolean) {
    this.slow = slow;
  }

  /** Notes the time between two frames in a row. */
  record(ms: number): void {
    if (this.gaps.push(ms) < SAMPLE) return;
    this.slow ||= median(this.gaps) > TOO_SLOW_MS;
    this.gaps = [];
  }
}
