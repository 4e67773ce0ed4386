import { SurroundingsError } from '../../core/problem.ts';

/** Asking for errors waits for the GPU, so frames ask no more often than this. */
const CHECK_GAP_MS = 1000;
const ERROR_NAMES = ['OUT_OF_MEMORY', 'INVALID_OPERATION', 'INVALID_VALUE'] as const;

/** An allocation that has not been asked about. The next error is its own, whoever comes to look. */
const unconfirmed = new WeakMap<WebGL2RenderingContext, { refusal?: string }>();

/** Clears the context's errors, and names one that an allocation can cause. Too large a texture is an invalid one. */
function takeError(gl: WebGL2RenderingContext): string | undefined {
  const errors = new Set<GLenum>();
  for (let error = gl.getError(); error !== gl.NO_ERROR && !errors.has(error); error = gl.getError()) errors.add(error);
  const refusal = ERROR_NAMES.find((name) => errors.has(gl[name]));
  const owner = unconfirmed.get(gl);
  if (!owner) return refusal;
  owner.refusal = refusal;
  unconfirmed.delete(gl);
  return undefined;
}

/** Before drawing: a pack's shader can cause errors, which must not be taken for a refusal. */
export function settleAllocation(gl: WebGL2RenderingContext): void {
  if (unconfirmed.has(gl)) takeError(gl);
}

/** `refusalOf` in two halves, between which this thread is free. */
export function startAllocating(gl: WebGL2RenderingContext, allocate: () => void): () => string | undefined {
  const allocation: { refusal?: string } = {};
  takeError(gl);
  allocate();
  gl.flush();
  unconfirmed.set(gl, allocation);
  return () => {
    settleAllocation(gl);
    return allocation.refusal;
  };
}

/** Runs `allocate`, and names the error if the GPU refused any of it. Allocate together, and upload afterwards. */
export function refusalOf(gl: WebGL2RenderingContext, allocate: () => void): string | undefined {
  return startAllocating(gl, allocate)();
}

/** Fails a reload. */
export function noRoomFor(what: string, refusal: string): SurroundingsError {
  return new SurroundingsError(`The GPU has no room for ${what} (${refusal}). Use smaller textures, or fewer packs.`);
}

/** Notices refusals of what frames allocate: meshes, entities' textures, render targets. It sits at the context, so none can hide. */
export class AllocationWatch {
  readonly #gl: WebGL2RenderingContext;
  readonly #onRefusal: (refusal: string) => void;
  #inFrame = false;
  #hasNewBuffers = false;
  #checkedAt = 0;
  #hasTold = false;

  /** `onRefusal` is called once, until `reset`. */
  constructor(gl: WebGL2RenderingContext, onRefusal: (refusal: string) => void) {
    this.#gl = gl;
    this.#onRefusal = onRefusal;
    const [bufferData, texStorage2D] = [gl.bufferData, gl.texStorage2D];
    Object.assign(gl, {
      bufferData: (...args: Parameters<typeof bufferData>) => {
        this.#hasNewBuffers = true;
        bufferData.apply(gl, args);
      },
      texStorage2D: (...args: Parameters<typeof texStorage2D>) => {
        const allocate = (): void => texStorage2D.apply(gl, args);
        if (this.#inFrame) this.#tell(refusalOf(gl, allocate));
        else allocate();
      },
    });
  }

  /** Each texture that `draw` makes is checked at once. */
  during(draw: () => void): void {
    this.#inFrame = true;
    try {
      draw();
    } finally {
      this.#inFrame = false;
    }
  }

  /** Buffers come by the hundred, so they are checked together. Call it between frames, when the GPU has least to do. */
  checkBuffers(): void {
    if (!this.#hasNewBuffers || performance.now() - this.#checkedAt < CHECK_GAP_MS) return;
    this.#hasNewBuffers = false;
    this.#checkedAt = performance.now();
    const error = takeError(this.#gl);
    if (error === 'OUT_OF_MEMORY') this.#tell(error);
  }

  reset(): void {
    this.#hasTold = false;
  }

  #tell(refusal: string | undefined): void {
    if (!refusal || this.#hasTold) return;
    this.#hasTold = true;
    this.#onRefusal(refusal);
  }
}
