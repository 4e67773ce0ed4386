import { type AtlasLayout, type Slot, slotOf } from '../../assets/atlases/atlas.ts';
import { normalOf, type Piece, type Quad, type Skin } from '../../assets/entities/piece.ts';
import type { PlainTexture } from '../../assets/textures/plain-textures.ts';
import type { Box } from '../../core/blocks/shapes.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Uniforms } from '../gl/programs.ts';
import { QuadBuffer } from '../gl/quads.ts';
import { beginPass } from '../gl/state.ts';
import { imageTexture } from '../gl/textures.ts';
import { cornerLight, MeshBuilder, OBLIQUE, QUAD_WORDS } from '../mesh/mesh-builder.ts';
import { atlasUniforms, type PassContext } from '../passes/pass.ts';
import type { GpuResources } from '../resources.ts';

export interface PlacedModel {
  /** In blocks. */
  readonly pieces: readonly Piece[];
  readonly offset: Vec3;
  /** From 0 to 1. */
  readonly light: readonly [sky: number, block: number];
}

/** Quads that one call draws. */
interface Batch {
  readonly look: Piece;
  /** That of the atlas which it was built for. */
  readonly layout: AtlasLayout | undefined;
  readonly buffer: QuadBuffer;
  readonly quads: number;
  readonly bounds: Box;
  readonly sprites: readonly Id[];
}

const WHOLE_TEXTURE: Slot = { page: 0, x: 0, y: 0, width: 1, height: 1 };
const builder = new MeshBuilder();
const corners = cornerLight();

/** Entities are lit from above by two lamps, one on either side, and not by the shades of block faces. */
function shadeOf(quad: Quad): number {
  const [x, y, z] = normalOf(quad);
  const aside = 0.2 * x - 0.7 * z;
  return Math.min(1, 0.4 + (0.6 * (Math.max(0, y + aside) + Math.max(0, y - aside))) / Math.hypot(0.2, 1, 0.7));
}

function sourceOf(skin: Skin): unknown {
  return 'atlas' in skin ? skin.atlas : 'file' in skin ? skin.file : skin;
}

function drawsAlike(a: Piece, b: Piece): boolean {
  return sourceOf(a.skin) === sourceOf(b.skin) && a.alpha === b.alpha && a.twoSided === b.twoSided;
}

/** A glint finds its faces by their depths, so all of those come first. */
const glintsLast = ({ look }: Batch): number => Number(look.alpha === 'glint');

/** Models on the GPU, with one batch for each texture and way of drawing. */
export class ModelMesh {
  /** Empty if there is nothing to draw. */
  readonly bounds: Box;
  readonly #gl: WebGL2RenderingContext;
  readonly #resources: GpuResources;
  readonly #batches: readonly Batch[];

  constructor(gl: WebGL2RenderingContext, resources: GpuResources, models: readonly PlacedModel[]) {
    this.#gl = gl;
    this.#resources = resources;
    const groups: [Piece, PlacedModel][][] = [];
    for (const model of models) {
      for (const piece of model.pieces) {
        const group = groups.find(([[first]]) => drawsAlike(first, piece));
        if (group) group.push([piece, model]);
        else groups.push([[piece, model]]);
      }
    }
    this.#batches = groups.map((group) => this.#build(group)).sort((a, b) => glintsLast(a) - glintsLast(b));
    const extreme = (at: number): number => (at < 3 ? Math.min : Math.max)(...this.#batches.map((b) => b.bounds[at]));
    this.bounds = [extreme(0), extreme(1), extreme(2), extreme(3), extreme(4), extreme(5)];
  }

  /** Whether a reload has moved sprites that it shows. */
  get outdated(): boolean {
    return this.#batches.some(({ look, layout }) => this.#layoutOf(look.skin) !== layout);
  }

  get animated(): boolean {
    return this.#batches.some(({ look: { skin }, sprites }) => {
      const atlas = 'atlas' in skin ? this.#resources.atlases.get(skin.atlas)?.atlas : undefined;
      return sprites.some((sprite) => atlas?.sprites.get(sprite)?.animation);
    });
  }

  /** `uniforms` are those of the terrain programs. `equipment` uploads the textures that pieces bring along. */
  draw({ programs, counts }: PassContext, uniforms: Uniforms, equipment?: EquipmentTextures): void {
    const gl = this.#gl;
    const { atlases, textures } = this.#resources;
    for (const { look, buffer, quads } of this.#batches) {
      const { skin, alpha, twoSided } = look;
      beginPass(gl, alpha === 'blended' || alpha === 'glint' ? 'blended' : 'opaque');
      gl.depthMask(true);
      if (alpha === 'glint') {
        gl.depthFunc(gl.EQUAL);
        gl.blendFuncSeparate(gl.SRC_COLOR, gl.ONE, gl.ZERO, gl.ONE);
      }
      if (twoSided) gl.disable(gl.CULL_FACE);
      if ('atlas' in skin) {
        const atlas = atlases.get(skin.atlas);
        if (!atlas) continue;
        programs.use(alpha === 'ignored' ? 'solid' : 'translucent', { ...uniforms, ...atlasUniforms(atlas) });
      } else {
        const Skin = 'file' in skin ? textures.get(skin.file) : equipment?.get(skin);
        if (!Skin) continue;
        programs.use('entity', { ...uniforms, Skin, LeastAlpha: alpha === 'blended' ? 0 : 1 });
      }
      buffer.bind();
      buffer.draw(0, quads);
      counts.drawCalls++;
      counts.quadsDrawn += quads;
    }
  }

  dispose(): void {
    for (const { buffer } of this.#batches) buffer.dispose();
  }

  #layoutOf(skin: Skin): AtlasLayout | undefined {
    return 'atlas' in skin ? this.#resources.atlases.get(skin.atlas)?.atlas.layout : undefined;
  }

  #build(group: readonly [Piece, PlacedModel][]): Batch {
    const [[look]] = group;
    const layout = this.#layoutOf(look.skin);
    for (const [{ quads, skin, color, alpha }, { offset, light }] of group) {
      const sprite = 'sprite' in skin ? skin.sprite : '';
      const slot = layout ? slotOf(layout, sprite) : WHOLE_TEXTURE;
      corners.sky.fill(light[0] * 15);
      corners.block.fill(light[1] * 15);
      for (const quad of quads) {
        corners.brightness.fill(alpha === 'glint' ? 1 : shadeOf(quad));
        // The builder keeps translucent quads in their order, which layers need.
        builder.add({ ...quad, sprite, slot, layer: 'translucent', facing: OBLIQUE }, offset, color, corners);
      }
    }
    const { vertices, bounds, sprites } = builder.finish();
    const buffer = new QuadBuffer(this.#gl, vertices);
    return { look, layout, bounds, sprites, buffer, quads: vertices.length / QUAD_WORDS };
  }
}

/** Armour and trims on the GPU. Each goes up when it is first drawn. */
export class EquipmentTextures {
  readonly #gl: WebGL2RenderingContext;
  readonly #uploaded = new Map<PlainTexture, WebGLTexture>();

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
  }

  get(texture: PlainTexture): WebGLTexture {
    const uploaded = this.#uploaded.get(texture) ?? imageTexture(this.#gl, texture.image, texture.blur);
    this.#uploaded.set(texture, uploaded);
    return uploaded;
  }

  clear(): void {
    for (const uploaded of this.#uploaded.values()) this.#gl.deleteTexture(uploaded);
    this.#uploaded.clear();
  }
}
