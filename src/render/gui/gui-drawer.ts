import { GUI_ATLAS, spriteRect } from '../../assets/atlases/atlas.ts';
import type { Cut } from '../../assets/fonts/glyph.ts';
import type { Corners } from '../../assets/fonts/text-quads.ts';
import type { Box, GuiElement, GuiPicture, Image } from '../../assets/gui/elements.ts';
import { boxCorners } from '../../assets/gui/geometry.ts';
import { isOverHud } from '../../assets/gui/order.ts';
import type { PipelineName } from '../../assets/shaders/pipelines.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { Mesh } from '../gl/mesh.ts';
import type { Textures } from '../gl/samplers.ts';
import { FULL_BRIGHT, SPRITE_FORMAT, VertexWriter } from '../gl/vertices.ts';
import type { PassContext } from '../passes/pass.ts';
import type { Renderer } from '../renderer.ts';
import { cellUvs, drawFigure, Figures, type Prepared } from './figures.ts';
import { guiTextures, guiUniforms } from './spaces.ts';

/** What quads must share to be drawn in one call. */
interface Brush {
  readonly pipeline: PipelineName;
  /** The same value for the same texture. */
  readonly source?: unknown;
  /** 0xAARRGGBB. Before 1.21.2 a sprite is tinted by a uniform. */
  readonly modulator?: number;
  texture?(): Textures[string];
}

interface Run extends Brush {
  readonly first: number;
  count: number;
}

/** One draw. Before 1.21.6 a figure is drawn in its turn, with depth. */
type Step = (Run | { readonly figure: Prepared; readonly element: GuiElement }) & {
  readonly clip?: Box;
  readonly isOverHud: boolean;
};

/** In pixels from the bottom left of the bound target. */
export type Viewport = readonly [x: number, y: number, width: number, height: number];

const WHITE = 0xffffffff;
const NO_UVS: Corners = Array(8).fill(0);

/** Draws pictures of the GUI through the game's pipelines. The same picture again uploads nothing. */
export class GuiDrawer {
  readonly #renderer: Renderer;
  readonly #figures: Figures;
  readonly #writer = new VertexWriter(SPRITE_FORMAT);
  #mesh: Mesh;
  #steps: Step[] = [];
  #picture: GuiPicture | undefined;
  #assetVersion = -1;
  #hasAnimatedSprite = false;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
    this.#figures = new Figures(renderer.gl, renderer.resources);
    this.#mesh = new Mesh(renderer.gl, SPRITE_FORMAT);
  }

  /** Whether the picture shows a sprite that is animated. */
  get animated(): boolean {
    return this.#hasAnimatedSprite || this.#figures.animated;
  }

  /** Before each `draw`. It may leave any target bound. */
  prepare(context: PassContext, picture: GuiPicture): void {
    const { assetVersion } = this.#renderer;
    if (assetVersion !== this.#assetVersion) this.#figures.clear();
    const isTraced = this.#renderer.resources.trace !== undefined;
    if (assetVersion !== this.#assetVersion || picture !== this.#picture || isTraced)
      this.#build(picture, context.rules);
    [this.#picture, this.#assetVersion] = [picture, assetVersion];
    this.#figures.drawOffscreen(context);
  }

  /** To the bound target, whose depth is clear. */
  draw(context: PassContext, viewport: Viewport): void {
    const { gl, pipelines, rules } = context;
    const scale = this.#picture?.scale ?? 1;
    const [x, y, width, height] = viewport;
    const space = guiUniforms(width / scale, height / scale, rules);
    const uniforms = { ...context.uniforms, ...space };
    const { trace } = this.#renderer.resources;
    gl.viewport(...viewport);
    for (const [at, step] of this.#steps.entries()) {
      if (at > 0 && step.isOverHud && !this.#steps[at - 1].isOverHud) pipelines.clear();
      if (step.clip) {
        const { left, top, right, bottom } = step.clip;
        const [x0, y0, x1, y1] = [left, top, right, bottom].map((units) => Math.round(units * scale));
        gl.enable(gl.SCISSOR_TEST);
        gl.scissor(x + x0, y + height - y1, x1 - x0, y1 - y0);
      }
      if ('figure' in step) {
        if (trace) trace.subject = { kind: 'gui', element: step.element };
        drawFigure(context, step.figure, space);
      } else {
        const call = { mesh: this.#mesh, first: step.first, count: step.count };
        const { modulator } = step;
        const tint = modulator !== undefined && {
          ColorModulator: [16, 8, 0, 24].map((shift) => ((modulator >>> shift) & 255) / 255),
        };
        pipelines.draw(
          step.pipeline,
          [call],
          { ...uniforms, ...tint },
          { ...guiTextures(context), Sampler0: step.texture?.() },
        );
      }
      gl.disable(gl.SCISSOR_TEST);
    }
  }

  /** After a lost context, which also changes the renderer's `assetVersion`. */
  restore(): void {
    this.#mesh = new Mesh(this.#renderer.gl, SPRITE_FORMAT);
  }

  #build({ elements, scale }: GuiPicture, rules: VersionRules): void {
    const figures = elements.filter((element) => element.kind === 'figure');
    const prepared = this.#figures.prepare(figures, scale, rules);
    this.#writer.clear();
    this.#steps = [];
    this.#hasAnimatedSprite = false;
    const { trace } = this.#renderer.resources;
    for (const element of elements) {
      if (trace) trace.subject = { kind: 'gui', element };
      trace?.note(this.#mesh, this.#writer.count / 4, {});
      if (element.kind === 'fill')
        this.#quad(element, { pipeline: 'guiFill' }, element.corners, NO_UVS, element.colors);
      else if (element.kind === 'image') this.#image(element, rules);
      else if (element.kind === 'text') this.#text(element);
      else this.#figure(element, prepared[figures.indexOf(element)]);
    }
    this.#mesh.upload(this.#writer.data);
  }

  #image(element: GuiElement & Image, rules: VersionRules): void {
    const { skin, quads, color, pipeline = 'guiSprite' } = element;
    const brush: Brush = { pipeline, modulator: rules.sharedShaderPairs ? undefined : color };
    const placed = 'file' in skin ? skin : ({ ...skin, atlas: skin.atlas ?? GUI_ATLAS } as const);
    this.#renderer.resources.trace?.note(this.#mesh, this.#writer.count / 4, { skin: placed });
    for (const { corners, uvs } of quads) this.#cut(element, { skin: placed, uvs }, brush, corners, color);
  }

  #cut(element: GuiElement, { skin, uvs }: Cut, paint: Brush, corners: Corners, color: number, z = 0): void {
    const { atlases, textures } = this.#renderer.resources;
    if ('file' in skin) {
      const brush: Brush = { ...paint, source: skin.file, texture: () => textures.get(skin.file) };
      this.#quad(element, brush, corners, uvs, [color, color], z);
      return;
    }
    const atlas = atlases.get(skin.atlas)?.atlas;
    if (!atlas) return;
    this.#hasAnimatedSprite ||= atlas.sprites.get(skin.sprite)?.animation !== undefined;
    const { page, u, v, width, height } = spriteRect(atlas.layout, skin.sprite);
    const texture = (): Textures[string] => {
      const shown = atlases.get(skin.atlas)?.page(page);
      return shown && { texture: shown };
    };
    const onPage = uvs.map((share, at) => (at % 2 ? v + share * height : u + share * width));
    this.#quad(element, { ...paint, source: `${skin.atlas} ${page}`, texture }, corners, onPage, [color, color], z);
  }

  #text(element: GuiElement & { kind: 'text' }): void {
    for (const glyph of element.quads) {
      const { font, ink, cut, corners, z, color } = glyph;
      this.#renderer.resources.trace?.note(this.#mesh, this.#writer.count / 4, { glyph, skin: cut?.skin });
      if (cut) {
        this.#cut(element, cut, { pipeline: 'guiText' }, corners, color, z);
        continue;
      }
      const { page, uvs } = this.#renderer.resources.text.pages.cellOf(font, ink);
      const pipeline = page.isGrey ? 'guiTextIntensity' : 'guiText';
      this.#quad(element, { pipeline, source: page, texture: () => page.texture }, corners, uvs, [color, color], z);
    }
  }

  #figure(element: GuiElement & { kind: 'figure' }, figure: Prepared): void {
    const { cell } = figure;
    if (!cell)
      return void this.#steps.push({ figure, element, clip: element.clip, isOverHud: isOverHud(element.part) });
    const brush: Brush = { pipeline: 'guiPremultiplied', source: cell.surface, texture: () => cell.surface.color };
    this.#quad(element, brush, boxCorners(element.size, element.transform), cellUvs(cell), [WHITE, WHITE]);
  }

  /** `colors` are those of its top and its bottom. */
  #quad(element: GuiElement, brush: Brush, corners: Corners, uvs: Corners, colors: readonly number[], lift = 0): void {
    const step = { ...brush, clip: element.clip, isOverHud: isOverHud(element.part) };
    const last = this.#steps.at(-1);
    const shared = ['pipeline', 'source', 'modulator', 'clip', 'isOverHud'] as const;
    if (last && 'count' in last && shared.every((key) => last[key] === step[key])) last.count++;
    else this.#steps.push({ ...step, first: this.#writer.count / 4, count: 1 });
    for (let at = 0; at < 8; at += 2) {
      this.#writer
        .vertex(corners[at], corners[at + 1], element.z + lift)
        .color(colors[at === 2 || at === 4 ? 1 : 0])
        .uv(uvs[at], uvs[at + 1])
        .light(FULL_BRIGHT);
    }
  }
}
