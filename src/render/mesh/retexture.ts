import type { SpriteRect } from '../../assets/atlases/atlas.ts';
import { ALPHA_PARTIAL } from '../../assets/atlases/sprite-shape.ts';
import type { Site, Tile } from '../../assets/connected/choice.ts';
import { Chooser } from '../../assets/connected/chooser.ts';
import type { Sides } from '../../assets/connected/sides.ts';
import { type Extras, type Outlook, PLACE_SIZE, type PlacedRule } from '../../assets/level/extras.ts';
import type { TerrainLayer } from '../../assets/level/render-layers.ts';
import { readRules } from '../../assets/level/rule-text.ts';
import { axisOf } from '../../assets/models/cube-faces.ts';
import type { ModState } from '../../assets/models/foreign-looks.ts';
import type { StateId } from '../../core/blocks/registry.ts';
import type { Direction } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { biomeIndex } from '../../world/neighbourhood.ts';
import type { PreparedQuad, Retexture } from './block-mesher.ts';
import { AXIS_STEP, CORNERS } from './faces.ts';
import { type Look, type MeshJob, type SectionJob, UNTINTED } from './job.ts';
import { blend } from './lighting.ts';
import { type CornerLight, cornerLight, type MeshBuilder, type Surface, uvsOnPage } from './mesh-builder.ts';
import { type Patch, type Quarter, quartersOf } from './quarters.ts';

// A worker loads this with its first job that has connected or emissive textures.

type PlacedTile = Tile<PlacedRule>;

/** A sprite on a patch, and its glow. */
interface Coat {
  readonly surface: Surface;
  readonly glow: Surface | undefined;
}

const WHOLE_SPRITE = { page: 0, u: 0, v: 0, width: 1, height: 1, shrink: 0 };
const [X_STEP, Y_STEP, Z_STEP] = AXIS_STEP;
const FULL_LIGHT: CornerLight = {
  brightness: new Float32Array(4).fill(1),
  sky: new Float32Array(4).fill(15),
  block: new Float32Array(4).fill(15),
};

/** One quad of one state, with what has been worked out for it. */
class Face {
  readonly chooser: Chooser<PlacedRule>;
  readonly #look: Look;
  readonly #extras: Extras;
  readonly #quad: PreparedQuad;
  /** Its UVs are shrunk as a whole, so that quarters meet. */
  readonly #whole: Patch;
  /** By the tile's serial. The first is in the quad's own sprite. */
  readonly #coats: Coat[] = [];
  /** By the way in which they lie. */
  readonly #overlays: Record<number, Patch> = {};
  #quarters: { readonly patch: Quarter; readonly coats: Coat[] }[] | undefined;

  constructor(look: Look, extras: Extras, rules: readonly PlacedRule[], state: StateId, quad: PreparedQuad) {
    this.chooser = new Chooser(rules, state, quad.baked, extras.mod);
    this.#look = look;
    this.#extras = extras;
    this.#quad = quad;
    this.#whole = this.#patchOf(quad.baked.uvs);
  }

  get quarters(): { readonly patch: Quarter; readonly coats: Coat[] }[] {
    this.#quarters ??= quartersOf(this.#whole).map((patch) => ({ patch, coats: [] }));
    return this.#quarters;
  }

  /** Without a tile, in the quad's own sprite. */
  coatOf(tile: PlacedTile | undefined, patch = this.#whole, coats = this.#coats): Coat {
    const serial = tile ? tile.serial : 0;
    coats[serial] ??= tile ? this.#tileCoat(tile, patch) : this.#ownCoat(patch);
    return coats[serial];
  }

  #patchOf(uvs: readonly number[]): Patch {
    return { positions: this.#quad.positions, uvs: uvsOnPage(uvs, WHOLE_SPRITE, this.#extras.shrink) };
  }

  #ownCoat(patch: Patch): Coat {
    const { sprite, layer } = this.#quad;
    const rect = this.#look.rects.get(sprite) as SpriteRect;
    const places =
      this.#extras.glows.get(sprite) ?? Float32Array.of(rect.page, rect.u, rect.v, rect.width, rect.height);
    return this.#coat(patch, sprite, layer, places, 0);
  }

  #tileCoat({ loaded: { rule, places }, index, sides }: PlacedTile, patch: Patch): Coat {
    const at = 2 * index * PLACE_SIZE;
    const { positions, layer } = this.#quad;
    if (rule.overlay) {
      this.#overlays[sides[0] * 6 + sides[1]] ??= this.#patchOf(uvsAlong(sides, positions));
      return this.#coat(this.#overlays[sides[0] * 6 + sides[1]], rule.tiles[index], rule.overlay.layer, places, at);
    }
    const alpha = places[at + PLACE_SIZE - 1];
    const byTexels = alpha & ALPHA_PARTIAL ? 'translucent' : alpha ? 'cutout' : 'solid';
    return this.#coat(
      patch,
      rule.tiles[index],
      this.#look.layer || layer === 'translucent' ? layer : byTexels,
      places,
      at,
    );
  }

  #coat(patch: Patch, sprite: Id, layer: TerrainLayer, places: Float32Array, at: number): Coat {
    const surface = this.#surface(patch, sprite, layer, places, at);
    if (!(places[at + PLACE_SIZE] >= 0)) return { surface, glow: undefined };
    const over = layer === 'solid' ? 'cutout' : layer;
    return { surface, glow: this.#surface(patch, sprite + this.#extras.suffix, over, places, at + PLACE_SIZE) };
  }

  /** A job makes thousands. */
  #surface({ positions, uvs: own }: Patch, sprite: Id, layer: TerrainLayer, places: Float32Array, at: number): Surface {
    const uvs = own.slice();
    for (let each = 0; each < 8; each++)
      uvs[each] = places[at + 1 + (each & 1)] + own[each] * places[at + 3 + (each & 1)];
    return { positions, uvs, sprite, page: places[at] | 0, layer, normal: this.#quad.normal };
  }
}

/** Of an overlay, which lies the same way on every model. */
function uvsAlong([, down, right]: Sides, positions: readonly number[]): number[] {
  return CORNERS.flatMap((corner) =>
    [right, down].map((direction) => {
      const value = positions[corner * 3 + axisOf(direction)];
      return direction & 1 ? value : 1 - value;
    }),
  );
}

/** It is moved from block to block. */
class SectionSite implements Site {
  x = 0;
  y = 0;
  z = 0;
  cell = 0;
  states: Uint16Array;
  biomes: Uint8Array;
  readonly #outlook: Outlook;

  constructor({ states, biomes }: SectionJob, outlook: Outlook) {
    this.states = states;
    this.biomes = biomes;
    this.#outlook = outlook;
  }

  moveTo({ states, biomes, origin }: SectionJob, cell: number, position: Vec3): void {
    this.states = states;
    this.biomes = biomes;
    this.cell = cell;
    this.x = origin[0] + position[0];
    this.y = origin[1] + position[1];
    this.z = origin[2] + position[2];
  }

  near(dx: number, dy: number, dz: number): StateId {
    return this.states[this.cell + dx * X_STEP + dy * Y_STEP + dz * Z_STEP];
  }

  biome(): Id {
    return this.#outlook.biomes[this.biomes[biomeIndex(this.x & 15, this.z & 15)]];
  }

  name(): string | undefined {
    const { names } = this.#outlook;
    return names.size > 0 ? names.get(`${this.x},${this.y},${this.z}`) : undefined;
  }

  spriteOn(state: StateId, face: Direction): Id | undefined {
    return this.#outlook.sprites.get(state)?.[face];
  }

  modOf(state: StateId): ModState | undefined {
    return this.#outlook.mods.get(state);
  }
}

function addCoat(builder: MeshBuilder, place: Vec3, { surface, glow }: Coat, color: number, light: CornerLight): void {
  builder.add(surface, place, color, light);
  if (glow) builder.add(glow, place, color, FULL_LIGHT);
}

/** By their numbers, and by the ids of looks' extras. What one job has worked out, the next need not. */
const keptRules = new Map<number, PlacedRule>();
const keptFaces = new Map<number, Face[]>();
let keptEdition = 0;

function keptFace(look: Look, state: StateId, quad: PreparedQuad): Face {
  const extras = look.extras as Extras;
  const faces = keptFaces.get(extras.id) ?? [];
  keptFaces.set(extras.id, faces);
  let at = 0;
  for (const { quads } of look.baked.parts.flatMap(({ models }) => models)) {
    const own = quads.indexOf(quad.baked);
    at += own < 0 ? quads.length : own;
    if (own >= 0) break;
  }
  faces[at] ??= new Face(
    look,
    extras,
    extras.rules.map((number) => keptRules.get(number) as PlacedRule),
    state,
    quad,
  );
  return faces[at];
}

/** For one job. */
export async function retexturer({ looks, sections }: MeshJob, outlook: Outlook): Promise<Retexture> {
  if (outlook.edition !== keptEdition) {
    keptEdition = outlook.edition;
    keptFaces.clear();
    keptRules.clear();
  }
  const lacking = new Set<number>();
  for (const { extras } of looks.values()) {
    for (const number of extras?.rules ?? []) if (!keptRules.has(number)) lacking.add(number);
  }
  for (const rule of lacking.size > 0 ? await readRules(outlook.rules, lacking) : []) keptRules.set(rule.number, rule);
  const site = new SectionSite(sections[0], outlook);
  const partLight = cornerLight();

  return ({ section, builder, lighter, blendTint }, look, quad, cell, position, place, color) => {
    quad.kept ??= keptFace(look, section.states[cell], quad);
    const face = quad.kept as Face;
    if (site.cell !== cell || site.states !== section.states) site.moveTo(section, cell, position);
    const { passes, quarters, overlays } = face.chooser.choose(site);
    const light = lighter.corners;

    if (quarters) {
      for (const { patch, coats } of face.quarters) {
        blend(light.brightness, patch.weights, 1, partLight.brightness);
        blend(light.sky, patch.weights, 1, partLight.sky);
        blend(light.block, patch.weights, 1, partLight.block);
        addCoat(builder, place, face.coatOf(quarters[patch.quarter], patch, coats), color, partLight);
      }
    } else
      addCoat(builder, place, face.coatOf(passes.length > 0 ? passes[passes.length - 1] : undefined), color, light);
    for (let at = 0; at < overlays.length; at++) {
      const tint = blendTint(overlays[at].loaded.tint ?? UNTINTED, position[0], position[2]);
      addCoat(builder, place, face.coatOf(overlays[at]), tint, light);
    }
  };
}
