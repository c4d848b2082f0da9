import { nth } from '#shared/lists.ts';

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
export class Pace {
  private gaps: number[] = [];
  public slow: boolean;

  constructor(slow: boolean) {
    this.slow = slow;
  }

  /** Notes the time between two frames in a row. */
  record(ms: number): void {
    if (this.gaps.push(ms) < SAMPLE) return;
    const sorted = this.gaps.toSorted((a, b) => a - b);
    this.slow ||= nth(sorted, Math.floor(SAMPLE / 2)) > TOO_SLOW_MS;
    this.gaps = [];
  }
}
