/** After a frame, a software renderer rests for this many times as long as the frame took. */
const REST = 2;
const LONGEST_REST_MS = 1000;
/** Longer than most reloads take, whose commit is drawn at once in any case. */
const REST_WHILE_RELOADING_MS = 4000;

/**
 * A software renderer draws on the cores that the workers need. So while the player stands still, and only water and
 * the like move, it is given a share of the time.
 */
export class DrawPacer {
  readonly #gl: WebGL2RenderingContext;
  readonly #software: boolean;
  #running: { readonly fence: WebGLSync | null; readonly start: number } | undefined;
  #last = { end: 0, cost: 0 };

  constructor(gl: WebGL2RenderingContext, software: boolean) {
    this.#gl = gl;
    this.#software = software;
  }

  /** Whether the last frame is still being drawn. */
  isDrawing(now: number): boolean {
    if (!this.#running) return false;
    const gl = this.#gl;
    const { fence, start } = this.#running;
    if (fence && !gl.isContextLost() && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return true;
    this.#last = { end: now, cost: now - start };
    this.#forget();
    return false;
  }

  isResting(now: number, reloading: boolean): boolean {
    if (!this.#software) return false;
    const rest = reloading ? REST_WHILE_RELOADING_MS : Math.min(this.#last.cost * REST, LONGEST_REST_MS);
    return this.isDrawing(now) || now < this.#last.end + rest;
  }

  drew(now: number): void {
    if (!this.#software) return;
    this.#forget();
    this.#running = { fence: this.#gl.fenceSync(this.#gl.SYNC_GPU_COMMANDS_COMPLETE, 0), start: now };
    this.#gl.flush();
  }

  #forget(): void {
    if (this.#running) this.#gl.deleteSync(this.#running.fence);
    this.#running = undefined;
  }
}
