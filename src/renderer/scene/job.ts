import type { WebGLRenderer } from 'three';

/** Drawing that goes to the graphics card a step at a time, so that a press never waits behind more than one step. */
export class Job {
  private readonly context: WebGL2RenderingContext;
  private fence: WebGLSync | null = null;
  private readonly steps: Generator<void>;

  constructor(gl: WebGLRenderer, steps: Generator<void>) {
    this.steps = steps;
    this.context = gl.getContext() as WebGL2RenderingContext;
  }

  /** Takes the next step, unless the card is still at the last one. Returns whether the job is done. */
  advance(): boolean {
    const { context } = this;
    if (this.fence && context.getSyncParameter(this.fence, context.SYNC_STATUS) === context.UNSIGNALED) return false;
    context.deleteSync(this.fence);
    const { done = false } = this.steps.next();
    this.fence = done ? null : context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
    context.flush();
    return done;
  }

  finish(): void {
    this.context.deleteSync(this.fence);
    while (!this.steps.next().done);
  }

  abandon(): void {
    this.context.deleteSync(this.fence);
    this.steps.return(undefined);
  }
}
