import { ALPHA_PARTIAL } from '../../assets/atlases/sprite-shape.ts';
import { Chooser, type Site, type Tile } from '../../assets/connected/chooser.ts';
import type { Sides } from '../../assets/connected/sides.ts';
import { type Extras, type Outlook, PLACE_SIZE, type PlacedRule } from '../../assets/level/extras.ts';
import type { TerrainLayer } from '../../assets/level/render-layers.ts';
import { axisOf } from '../../assets/models/cube-faces.ts';
import type { StateId } from '../../core/blocks/registry.ts';
import type { Direction } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import { biomeIndex } from '../../world/neighbourhood.ts';
import type { PreparedQuad, Retexture } from './block-mesher.ts';
import { AXIS_STEP, CORNERS } from './faces.ts';
import { type Look, type SectionJob, UNTINTED } from './job.ts';
import { blend } from './lighting.ts';
import { type CornerLight, cornerLight, type Surface, uvsOnPage } from './mesh-builder.ts';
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
  readonly #coats = new Map<PlacedTile | undefined, Coat>();
  #quarters: { readonly patch: Quarter; readonly coats: Map<PlacedTile | undefined, Coat> }[] | undefined;

  constructor(look: Look, extras: Extras, state: StateId, quad: PreparedQuad) {
    this.chooser = new Chooser(extras.rules, state, quad.baked);
    this.#look = look;
    this.#extras = extras;
    this.#quad = quad;
    this.#whole = this.#patchOf(quad.baked.uvs);
  }

  get quarters(): { readonly patch: Quarter; readonly coats: Map<PlacedTile | undefined, Coat> }[] {
    this.#quarters ??= quartersOf(this.#whole).map((patch) => ({ patch, coats: new Map() }));
    return this.#quarters;
  }

  /** Without a tile, in the quad's own sprite. */
  coatOf(tile: PlacedTile | undefined, patch = this.#whole, coats = this.#coats): Coat {
    let coat = coats.get(tile);
    if (!coat) {
      coat = tile ? this.#tileCoat(tile, patch) : this.#ownCoat(patch);
      coats.set(tile, coat);
    }
    return coat;
  }

  #patchOf(uvs: readonly number[]): Patch {
    return { positions: this.#quad.positions, uvs: uvsOnPage(uvs, WHOLE_SPRITE, this.#extras.shrink) };
  }

  #ownCoat(patch: Patch): Coat {
    const { sprite, layer } = this.#quad;
    const places = this.#extras.glows.get(sprite);
    if (places) return this.#coat(patch, sprite, places, layer);
    const uvs = uvsOnPage(patch.uvs, this.#look.rects.get(sprite) ?? WHOLE_SPRITE, 0);
    return { surface: { ...this.#surface(patch, sprite, layer), uvs, page: this.#quad.page }, glow: undefined };
  }

  #tileCoat({ loaded: { rule, places: all }, index, sides }: PlacedTile, patch: Patch): Coat {
    const places = all.subarray(2 * index * PLACE_SIZE);
    const { positions, layer } = this.#quad;
    if (rule.overlay)
      return this.#coat(this.#patchOf(uvsAlong(sides, positions)), rule.tiles[index], places, rule.overlay.layer);
    const alpha = places[PLACE_SIZE - 1];
    const byTexels = alpha & ALPHA_PARTIAL ? 'translucent' : alpha ? 'cutout' : 'solid';
    return this.#coat(patch, rule.tiles[index], places, this.#look.layer || layer === 'translucent' ? layer : byTexels);
  }

  #coat(patch: Patch, sprite: Id, places: Float32Array, layer: TerrainLayer): Coat {
    const placed = (surface: Surface, [page, u, v, width, height]: Float32Array): Surface => ({
      ...surface,
      page,
      uvs: uvsOnPage(patch.uvs, { page, u, v, width, height, shrink: 0 }, 0),
    });
    const surface = placed(this.#surface(patch, sprite, layer), places);
    if (places[PLACE_SIZE] < 0) return { surface, glow: undefined };
    const glow = this.#surface(patch, sprite + this.#extras.suffix, layer === 'solid' ? 'cutout' : layer);
    return { surface, glow: placed(glow, places.subarray(PLACE_SIZE)) };
  }

  #surface({ positions, uvs }: Patch, sprite: Id, layer: TerrainLayer): Surface {
    return { positions, uvs, sprite, page: 0, layer, normal: this.#quad.normal };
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
  section: SectionJob;
  readonly #outlook: Outlook;

  constructor(section: SectionJob, outlook: Outlook) {
    this.section = section;
    this.#outlook = outlook;
  }

  near(dx: number, dy: number, dz: number): StateId {
    return this.section.states[this.cell + dx * X_STEP + dy * Y_STEP + dz * Z_STEP];
  }

  biome(): Id {
    return this.#outlook.biomes[this.section.biomes[biomeIndex(this.x & 15, this.z & 15)]];
  }

  name(): string | undefined {
    const { names } = this.#outlook;
    return names.size > 0 ? names.get(`${this.x},${this.y},${this.z}`) : undefined;
  }

  spriteOn(state: StateId, face: Direction): Id | undefined {
    return this.#outlook.sprites.get(state)?.[face];
  }
}

/** For one job. */
export function retexturer(first: SectionJob, outlook: Outlook): Retexture {
  const faces = new Map<Look, Map<unknown, Face>>();
  const site = new SectionSite(first, outlook);
  const partLight = cornerLight();

  function faceOf(look: Look, state: StateId, quad: PreparedQuad): Face {
    const known = faces.get(look)?.get(quad.baked);
    if (known) return known;
    const face = new Face(look, look.extras as Extras, state, quad);
    faces.set(look, (faces.get(look) ?? new Map()).set(quad.baked, face));
    return face;
  }

  return ({ section, builder, lighter, blendTint }, look, quad, cell, position, place, color) => {
    const face = faceOf(look, section.states[cell], quad);
    site.section = section;
    site.cell = cell;
    site.x = section.origin[0] + position[0];
    site.y = section.origin[1] + position[1];
    site.z = section.origin[2] + position[2];
    const { passes, quarters, overlays } = face.chooser.choose(site);
    const light = lighter.corners;
    const add = ({ surface, glow }: Coat, tint: number, corners: CornerLight): void => {
      builder.add(surface, place, tint, corners);
      if (glow) builder.add(glow, place, tint, FULL_LIGHT);
    };

    if (quarters) {
      for (const { patch, coats } of face.quarters) {
        blend(light.brightness, patch.weights, 1, partLight.brightness);
        blend(light.sky, patch.weights, 1, partLight.sky);
        blend(light.block, patch.weights, 1, partLight.block);
        add(face.coatOf(quarters[patch.quarter], patch, coats), color, partLight);
      }
    } else add(face.coatOf(passes.at(-1)), color, light);
    for (const tile of overlays) {
      add(face.coatOf(tile), blendTint(tile.loaded.tint ?? UNTINTED, position[0], position[2]), light);
    }
  };
}
