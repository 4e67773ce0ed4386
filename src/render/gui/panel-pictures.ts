import { bindFramebufferInfo } from 'twgl.js';
import type { PaintedPicture, PictureRequest } from '../../assets/gui/elements.ts';
import type { Frame } from '../frame.ts';
import type { Layer } from '../layer.ts';
import type { PassContext } from '../passes/pass.ts';
import { Surface } from '../post/surface.ts';
import type { Renderer } from '../renderer.ts';
import { GuiDrawer, type Viewport } from './gui-drawer.ts';

interface Job extends PictureRequest {
  resolve(painted: PaintedPicture | undefined): void;
  reject(error: unknown): void;
}

/** A batch ends once its sheet is this large, so that a screenful of icons is spread over several tasks. */
const SHEET = { width: 512, height: 256 };
const POLL_MS = 4;

/** Pictures for the page's own panels: drawn offscreen side by side, and read back without waiting for the GPU. */
export class PanelPictures implements Layer {
  readonly passes = {};
  readonly #renderer: Renderer;
  readonly #drawer: GuiDrawer;
  #waiting: Job[] = [];
  #frame: Frame | undefined;
  #isWorking = false;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
    this.#drawer = new GuiDrawer(renderer);
  }

  /** Undefined while nothing can be drawn. The renderer's `assetVersion` changes when it can. */
  paint(request: PictureRequest): Promise<PaintedPicture | undefined> {
    if (!this.#isWorking) setTimeout(() => this.#work());
    this.#isWorking = true;
    return new Promise((resolve, reject) => this.#waiting.push({ ...request, resolve, reject }));
  }

  /** The pictures follow the frames' clock. */
  update(frame: Frame): boolean {
    this.#frame = frame;
    return false;
  }

  restore(): void {
    this.#drawer.restore();
  }

  async #work(): Promise<void> {
    while (this.#dropUnwanted() > 0) {
      const viewports = shelved(this.#waiting);
      const jobs = this.#waiting.splice(0, viewports.length);
      await this.#paint(jobs, viewports).then(
        (painted) => jobs.map(({ resolve }, at) => resolve(painted[at])),
        (error) => jobs.map(({ reject }) => reject(error)),
      );
    }
    this.#isWorking = false;
  }

  /** Returns how many are left. */
  #dropUnwanted(): number {
    for (const job of this.#waiting) if (!job.isWanted()) job.resolve(undefined);
    this.#waiting = this.#waiting.filter((job) => job.isWanted());
    return this.#waiting.length;
  }

  async #paint(jobs: readonly Job[], viewports: readonly Viewport[]): Promise<PaintedPicture[]> {
    const context = this.#frame && this.#renderer.contextFor(this.#frame);
    if (!context) return [];
    const { gl, pipelines } = context;
    const [width, height] = [0, 1].map((axis) => Math.max(...viewports.map((box) => box[axis] + box[axis + 2])));
    const sheet = new Surface(gl, [width, height]);
    bindFramebufferInfo(gl, sheet.deep);
    pipelines.clear([0, 0, 0, 0]);
    const moving = jobs.map((job, at) => this.#draw(context, job, sheet, viewports[at]));
    const reading = readLater(gl, width, height);
    sheet.dispose();
    const bytes = await reading;
    return bytes ? viewports.map((box, at) => ({ rgba: cutOut(bytes, width, box), moves: moving[at] })) : [];
  }

  /** Returns whether it will look different in a moment. The frame's own tally is left as it was. */
  #draw(context: PassContext, { picture }: Job, sheet: Surface, viewport: Viewport): boolean {
    const { gl, pipelines } = context;
    const { tally } = pipelines;
    pipelines.tally = { ...tally, isTimed: false };
    this.#drawer.prepare(context, picture);
    bindFramebufferInfo(gl, sheet.deep);
    this.#drawer.draw(context, viewport);
    const { isTimed } = pipelines.tally;
    pipelines.tally = tally;
    return isTimed || this.#drawer.animated || this.#renderer.resources.programs.busy;
  }
}

/** Places in rows for the first of these: one at least. */
function shelved(requests: readonly PictureRequest[]): Viewport[] {
  const viewports: Viewport[] = [];
  let [x, y, top] = [0, 0, 0];
  for (const { width, height } of requests) {
    if (x + width > SHEET.width) [x, y] = [0, top];
    if (y > 0 && y + height > SHEET.height) break;
    viewports.push([x, y, width, height]);
    x += width;
    top = Math.max(top, y + height);
  }
  return viewports;
}

/** The bound target's pixels. Undefined if the context is lost meanwhile. */
async function readLater(gl: WebGL2RenderingContext, width: number, height: number): Promise<Uint8Array | undefined> {
  const bytes = new Uint8Array(width * height * 4);
  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.bufferData(gl.PIXEL_PACK_BUFFER, bytes.length, gl.STREAM_READ);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0) as WebGLSync;
  gl.flush();
  do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  while (gl.isSync(fence) && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
  if (!gl.isSync(fence)) return undefined;
  gl.deleteSync(fence);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, bytes);
  gl.deleteBuffer(buffer);
  return bytes;
}

/** From premultiplied rows, the lowest first, to straight ones from the top. */
function cutOut(sheet: Uint8Array, sheetWidth: number, [x, y, width, height]: Viewport): PaintedPicture['rgba'] {
  const rgba = new Uint8ClampedArray(width * height * 4);
  for (let row = 0; row < height; row++) {
    const start = ((y + height - 1 - row) * sheetWidth + x) * 4;
    rgba.set(sheet.subarray(start, start + width * 4), row * width * 4);
  }
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = rgba[at + 3];
    if (alpha > 0 && alpha < 255) for (let channel = at; channel < at + 3; channel++) rgba[channel] *= 255 / alpha;
  }
  return rgba;
}
