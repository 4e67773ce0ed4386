import { type Animation, GUI_ATLAS } from '../../assets/atlases/atlas.ts';
import { skinsOf } from '../../assets/gui/elements.ts';
import type { RgbaImage } from '../../formats/image.ts';
import type { Frame } from '../frame.ts';
import { drawnSkins } from '../inspect/drawn-skins.ts';
import type { Layer } from '../layer.ts';
import { drawFrame } from '../passes/draw-frame.ts';
import type { PassContext } from '../passes/pass.ts';
import { NO_FOG } from '../passes/spaces.ts';
import type { Renderer } from '../renderer.ts';
import { matted } from './matte.ts';

/** 'subject' leaves out the sky, fog, weather and effects, and 'gui' the whole world. Both leave the rest transparent. */
export type Coverage = 'all' | 'subject' | 'gui';

export interface Photo {
  readonly image: RgbaImage;
  /** Something other than a sprite moves with the clock. */
  readonly isTimed: boolean;
}

const POLL_MS = 2;
const [BLACK, WHITE] = [0, 1].map((level) => [level, level, level, 1]);

/** Draws single frames on the renderer's canvas, at any size, each once all that it shows has arrived. */
export class Photographer {
  readonly #renderer: Renderer;
  readonly #layers: Readonly<Record<Coverage, readonly Layer[]>>;

  constructor(renderer: Renderer, layers: readonly Layer[]) {
    this.#renderer = renderer;
    this.#layers = {
      all: layers,
      subject: layers.filter(({ passes }) => !(passes.sky || passes.clouds || passes.weather)),
      // The lightmap, a menu's backdrop and the GUI.
      gui: layers.filter(({ passes }) => passes.offscreen),
    };
  }

  async take(frame: Frame, coverage: Coverage, width: number, height: number): Promise<Photo> {
    const renderer = this.#renderer;
    const { gl, resources } = renderer;
    if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, { width, height });
    const isBusy = (): boolean => (coverage === 'gui' ? resources.textures.busy : renderer.busy);
    for (; ; await new Promise((resolve) => setTimeout(resolve, POLL_MS))) {
      if (gl.isContextLost() || gl.drawingBufferWidth !== width || gl.drawingBufferHeight !== height) {
        throw new Error(`The graphics card has no room for a picture of ${width}×${height} pixels.`);
      }
      if (coverage !== 'gui') renderer.update(frame, performance.now());
      if (isBusy()) continue;
      const context = this.#contextFor(frame);
      context.pipelines.tally.isTimed = false;
      const onBlack = this.#draw(context, coverage, BLACK);
      // Drawing may have asked for a texture that is not there yet.
      if (isBusy()) continue;
      const onWhite = coverage === 'all' ? onBlack : this.#draw(context, coverage, WHITE);
      return { image: matted(onBlack, onWhite, width, height), isTimed: context.pipelines.tally.isTimed };
    }
  }

  /** Those of the sprites in the frame that was last taken. */
  animations(frame: Frame, coverage: Coverage): Animation[] {
    const { resources } = this.#renderer;
    const skins =
      coverage === 'gui'
        ? (frame.gui?.elements ?? []).flatMap((element) => (element.kind === 'fill' ? [] : skinsOf(element)))
        : resources.programs.waitingFor(() => drawnSkins(this.#renderer, this.#layers[coverage], frame));
    const meshes = coverage === 'gui' ? [] : this.#contextFor(frame).list.meshes;
    const sprites = [
      ...skins.map((skin) =>
        'sprite' in skin ? resources.atlases.get(skin.atlas ?? GUI_ATLAS)?.atlas.sprites.get(skin.sprite) : undefined,
      ),
      ...meshes.flatMap(({ sprites, atlas: { atlas } }) => sprites.map((id) => atlas.sprites.get(id))),
    ];
    return [...new Set(sprites.flatMap((sprite) => sprite?.animation ?? []))];
  }

  #contextFor(frame: Frame): PassContext {
    const context = this.#renderer.contextFor(frame);
    if (!context) throw new Error('No packs are loaded.');
    return context;
  }

  /** The lowest row first. */
  #draw(whole: PassContext, coverage: Coverage, background: readonly number[]): Uint8Array {
    const { gl, list, uniforms } = whole;
    const atmosphere = { ...list.atmosphere, fog: { ...list.atmosphere.fog, FogColor: background } };
    const context =
      coverage === 'all' ? whole : { ...whole, uniforms: { ...uniforms, ...NO_FOG }, list: { ...list, atmosphere } };
    const failures: unknown[] = [];
    this.#renderer.resources.programs.waitingFor(() =>
      drawFrame(context, this.#layers[coverage], (error) => failures.push(error)),
    );
    if (failures.length > 0) throw failures[0];
    const bytes = new Uint8Array(4 * list.size[0] * list.size[1]);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.readPixels(0, 0, ...list.size, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return bytes;
  }
}
