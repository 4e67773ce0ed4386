import { mat4, type ReadonlyMat4 } from 'gl-matrix';
import { type AtlasLayout, spriteRect } from '../../assets/atlases/atlas.ts';
import type { Piece, Skin } from '../../assets/entities/piece.ts';
import type { PipelineName } from '../../assets/shaders/pipelines.ts';
import type { Id } from '../../core/identifier.ts';
import { timeOf } from '../frame.ts';
import { Mesh } from '../gl/mesh.ts';
import type { Textures } from '../gl/samplers.ts';
import type { Uniforms } from '../gl/uniforms.ts';
import { ENTITY_FORMAT, FULL_BRIGHT, NO_OVERLAY, packLight, packNormal, VertexWriter } from '../gl/vertices.ts';
import type { Source } from '../inspect/trace.ts';
import type { PassContext } from '../passes/pass.ts';
import type { GpuResources } from '../resources.ts';
import { type GlintPipeline, glintMatrix, scrollMatrix } from './texture-matrix.ts';
import { writeQuads } from './write-quads.ts';

/** What one draw call has to itself. */
export interface BatchLook extends Pick<Piece, 'glint' | 'scroll'> {
  readonly pipeline: PipelineName;
  /** The same value for the same textures. */
  readonly source: unknown;
  /** Asked at each draw, so that a repainted texture needs no new vertices. */
  textures(): Textures;
  /** Among the opaque batches, and then among the blended ones, a lower rank is drawn first. */
  readonly rank: number;
  /** It is an emissive texture, which no direction shades. */
  readonly isGlow?: boolean;
}

interface Batch {
  readonly look: BatchLook;
  readonly writer: VertexWriter;
  readonly mesh: Mesh;
}

/** Where a piece's vertices go, and where its texture lies. */
interface Target {
  readonly writer: VertexWriter;
  readonly rect: typeof WHOLE_TEXTURE;
  /** Where they go once more, for its emissive texture. */
  readonly glow?: Target & { readonly skin: Skin };
}

type SkinLook = Pick<Piece, 'skin' | 'pipeline' | 'glint' | 'scroll'>;
type DrawContext = Pick<PassContext, 'pipelines' | 'rules' | 'frame'>;

const WHOLE_TEXTURE = { page: 0, u: 0, v: 0, width: 1, height: 1, shrink: 0 };
/** A glow's normals point up, between these lamps, so the game's shaders leave either side of it at full brightness. */
const GLOW_LAMPS = { Light0_Direction: [0, 1, 0], Light1_Direction: [0, -1, 0] };
const GLOW_NORMAL = packNormal(0, 1, 0);
/** It lies behind a portal's stars. */
const END_SKY: Id = 'minecraft:textures/environment/end_sky.png';
export const GLINTS: Partial<Record<PipelineName, GlintPipeline>> = {
  entitySolid: 'entitySolidGlint',
  armor: 'armorGlint',
  itemCutout: 'itemCutoutGlint',
  itemTranslucent: 'itemTranslucentGlint',
};

const sourceOf = (skin: Skin): unknown => ('atlas' in skin ? skin.atlas : 'file' in skin ? skin.file : skin);

/**
 * Models as the game draws them: their vertices are placed on the CPU and gathered by pipeline and texture, so that
 * draw calls do not grow with the number of models. Fill it with `build`, and draw it for as long as nothing moves.
 */
export class ModelBatches {
  /** Whether it shows a sprite that is animated. */
  animated = false;
  readonly #gl: WebGL2RenderingContext;
  readonly #resources: GpuResources;
  readonly #layouts = new Map<Id, AtlasLayout>();
  readonly #bySource = new Map<unknown, Map<string, Batch>>();
  /** While it is built, so that a model which many share is looked up once. */
  readonly #targets = new Map<readonly Piece[], Target[]>();
  #batches: Batch[] = [];
  #isWhole = true;
  #emissives: GpuResources['emissives'];
  readonly #matrices = { space: mat4.create(), model: mat4.create(), piece: mat4.create() };

  constructor(gl: WebGL2RenderingContext, resources: GpuResources) {
    this.#gl = gl;
    this.#resources = resources;
  }

  /** Whether a reload has moved or changed sprites that it shows, its last build threw, or a trace must see it built. */
  get outdated(): boolean {
    if (!this.#isWhole || this.#resources.trace || this.#emissives !== this.#resources.emissives) return true;
    return [...this.#layouts].some(([id, layout]) => this.#resources.atlases.get(id)?.atlas.layout !== layout);
  }

  /** From the coordinates that models are placed in, to `Position`. For those who write vertices themselves. */
  get space(): ReadonlyMat4 {
    return this.#matrices.space;
  }

  /** Replaces all that it holds with what `fill` adds. Add what is blended from far to near. */
  build(space: ReadonlyMat4, fill: () => void): void {
    mat4.copy(this.#matrices.space, space);
    this.animated = false;
    this.#layouts.clear();
    this.#emissives = this.#resources.emissives;
    for (const { writer } of this.#batches) writer.clear();
    this.#batches = [];
    this.#isWhole = false;
    try {
      fill();
    } finally {
      this.#targets.clear();
    }
    for (const [source, batches] of this.#bySource) {
      for (const [key, { writer, mesh }] of batches) {
        if (writer.count > 0) mesh.upload(writer.data);
        else if (batches.delete(key)) mesh.dispose();
      }
      if (batches.size === 0) this.#bySource.delete(source);
    }
    const { pipelines } = this.#resources.programs.shaders ?? {};
    const isBlended = ({ look }: Batch): number => Number(pipelines?.get(look.pipeline)?.blend !== undefined);
    this.#batches = [...new Set(this.#batches)].filter(({ writer }) => writer.count > 0);
    this.#batches.sort((a, b) => isBlended(a) - isBlended(b) || a.look.rank - b.look.rank);
    this.#isWhole = true;
  }

  /** While it is built. `matrix` places the model, and `light` and `overlay` are packed. */
  add(pieces: readonly Piece[], matrix: ReadonlyMat4, light: number, overlay: number = NO_OVERLAY): void {
    const matrices = this.#matrices;
    mat4.multiply(matrices.model, matrices.space, matrix);
    const targets = this.#targets.get(pieces) ?? this.#targetsOf(pieces);
    for (let at = 0; at < pieces.length; at++) {
      const piece = pieces[at];
      const { alpha = 1, emission = 0 } = piece;
      const { writer, rect, glow } = targets[at];
      const color = (Math.floor(alpha * 255) << 24) | piece.color;
      const placed = piece.matrix ? mat4.multiply(matrices.piece, matrices.model, piece.matrix) : matrices.model;
      if (this.#resources.trace) this.note(writer, { piece });
      writeQuads(writer, piece.quads, placed, rect, {
        color,
        light: packLight(Math.max((light >> 4) & 15, emission), Math.max(light >> 20, emission)),
        overlay,
      });
      if (!glow) continue;
      if (this.#resources.trace) this.note(glow.writer, { piece, skin: glow.skin });
      writeQuads(glow.writer, piece.quads, placed, glow.rect, {
        color,
        overlay,
        light: FULL_BRIGHT,
        normal: GLOW_NORMAL,
      });
    }
  }

  /** Tells the trace, if there is one, what the writer's next quads are. */
  note(writer: VertexWriter, source: Source): void {
    const { trace } = this.#resources;
    const batch = trace && this.#batches.find((each) => each.writer === writer);
    if (batch) trace.note(batch.mesh, writer.count / 4, source);
  }

  /** While it is built: for vertices that are no piece's, such as those of text. */
  writerFor(look: BatchLook, page = 0): VertexWriter {
    const key = `${look.pipeline} ${look.rank} ${page} ${look.glint} ${look.scroll}`;
    const batches = this.#bySource.get(look.source) ?? new Map<string, Batch>();
    let batch = batches.get(key);
    if (!batch) {
      batch = { look, writer: new VertexWriter(ENTITY_FORMAT), mesh: new Mesh(this.#gl, ENTITY_FORMAT) };
      this.#bySource.set(look.source, batches.set(key, batch));
    }
    if (batch.writer.count === 0) this.#batches.push(batch);
    return batch.writer;
  }

  /** While it is built: for vertices that are no piece's, but show a skin. */
  targetFor(look: SkinLook, rank: number, isGlow = false): Target {
    const { skin, pipeline, glint, scroll } = look;
    const rect = this.#rectOf(look);
    const textures = (): Textures => this.#samplersOf(look, rect.page);
    return {
      rect,
      writer: this.writerFor({ pipeline, glint, scroll, rank, isGlow, source: sourceOf(skin), textures }, rect.page),
    };
  }

  /** `textures` are for all batches, such as the GUI's own lightmap. */
  draw({ pipelines, rules, frame }: DrawContext, uniforms: Uniforms, textures?: Textures): void {
    const time = timeOf(frame);
    const secondPasses: (() => void)[] = [];
    for (const { look, mesh } of this.#batches) {
      const draw = (name: PipelineName, TextureMat: Uniforms['TextureMat'], more?: Textures): void => {
        pipelines.draw(
          name,
          [{ mesh }],
          { ...uniforms, ...(look.isGlow && GLOW_LAMPS), TextureMat },
          { ...textures, ...look.textures(), ...more },
        );
      };
      const glinting = look.glint && GLINTS[look.pipeline];
      pipelines.tally.isTimed ||= Boolean(glinting || look.scroll);
      if (!glinting || !rules.onePassGlint) {
        draw(look.pipeline, look.scroll ? scrollMatrix(look.scroll, time) : uniforms.TextureMat);
      }
      if (!glinting) continue;
      const [glint, matrix] = [this.#resources.textures.get(look.glint as Id), glintMatrix(glinting, time, rules)];
      if (rules.onePassGlint) draw(glinting, matrix, { GlintSampler: glint });
      else secondPasses.push(() => draw(glinting, matrix, { Sampler0: glint }));
    }
    // Such a glint finds its faces by their depths, so all of those come first.
    for (const pass of secondPasses) pass();
  }

  /** It is empty afterwards. Call it after a lost context too. */
  dispose(): void {
    this.build(this.space, () => {});
  }

  #targetsOf(pieces: readonly Piece[]): Target[] {
    let rank = 0;
    const targets = pieces.map((piece, at) => {
      // Layers that lie in one face keep their order, whichever textures other models began with.
      if (at > 0 && sourceOf(piece.skin) !== sourceOf(pieces[at - 1].skin)) rank++;
      const target = this.targetFor(piece, rank);
      const glow = this.#emissives?.glowOf(piece, (id) => this.#resources.atlases.get(id)?.atlas);
      // Over its own layer, and under the next.
      return glow ? { ...target, glow: { ...this.targetFor(glow, rank + 0.5, true), skin: glow.skin } } : target;
    });
    this.#targets.set(pieces, targets);
    return targets;
  }

  #rectOf({ skin, pipeline }: SkinLook): typeof WHOLE_TEXTURE {
    const atlas = 'atlas' in skin ? this.#resources.atlases.get(skin.atlas)?.atlas : undefined;
    if (!atlas || !('atlas' in skin)) return WHOLE_TEXTURE;
    this.#layouts.set(atlas.id, atlas.layout);
    this.animated ||= atlas.sprites.get(skin.sprite)?.animation !== undefined;
    const rect = spriteRect(atlas.layout, skin.sprite);
    // Only the faces of baked models shrink.
    return pipeline.startsWith('item') || pipeline.startsWith('moving') ? rect : { ...rect, shrink: 0 };
  }

  #samplersOf({ skin, pipeline }: SkinLook, page: number): Textures {
    const own = this.#textureOf(skin, page);
    const isPortal = pipeline === 'endPortal' || pipeline === 'endGateway';
    return isPortal ? { Sampler0: this.#resources.textures.get(END_SKY), Sampler1: own } : { Sampler0: own };
  }

  #textureOf(skin: Skin, page: number): Textures[string] {
    const { atlases, textures, equipment } = this.#resources;
    if ('file' in skin) return textures.get(skin.file);
    if (!('atlas' in skin)) return equipment.get(skin);
    const texture = atlases.get(skin.atlas)?.page(page);
    return texture && { texture };
  }
}
