import { type Atlas, type SpriteRect, spriteRect } from '../../assets/atlases/atlas.ts';
import { ALPHA_PARTIAL } from '../../assets/atlases/sprite-shape.ts';
import { COLORMAP_NAMES, colormapColor } from '../../assets/colormaps/colormap.ts';
import type { LevelAssets } from '../../assets/level/listener.ts';
import { fixedLayerOf } from '../../assets/level/render-layers.ts';
import type { BakedQuad, BakedState, RenderLayer } from '../../assets/models/baked.ts';
import { tintOf } from '../../assets/models/block-tints.ts';
import { type ForeignLook, type ForeignLooks, modStateOf } from '../../assets/models/foreign-looks.ts';
import { blockOf, STATE_COUNT, type StateId } from '../../core/blocks/registry.ts';
import { FLAGS, FLUID, INVISIBLE, LAVA, WATER } from '../../core/blocks/traits.ts';
import type { Id } from '../../core/identifier.ts';
import { type Biome, biomeTint } from '../../world/biomes.ts';
import { type BiomeColors, type BiomeTint, type FluidLook, type Look, type Tint, UNTINTED } from '../mesh/job.ts';

/** Whether every state surely looks the same with both, as it does after a repaint. */
export function givesSameLooks(a: LevelAssets, b: LevelAssets): boolean {
  const keepsShape = (id: Id): boolean => a.atlas.sprites.get(id)?.shape === b.atlas.sprites.get(id)?.shape;
  return (
    a.resourceFormat === b.resourceFormat &&
    a.models === b.models &&
    a.retexturing === b.retexturing &&
    a.atlas.layout === b.atlas.layout &&
    COLORMAP_NAMES.every((name) => a.colormaps[name] === b.colormaps[name]) &&
    a.atlas.sprites.changedSince(b.atlas.sprites).every(keepsShape)
  );
}

const FLUIDS: Readonly<Record<number, Omit<FluidLook, 'layer'>>> = {
  [WATER]: {
    still: 'minecraft:block/water_still',
    flow: 'minecraft:block/water_flow',
    overlay: 'minecraft:block/water_overlay',
    tint: 'water',
  },
  [LAVA]: {
    still: 'minecraft:block/lava_still',
    flow: 'minecraft:block/lava_flow',
    overlay: undefined,
    tint: UNTINTED,
  },
};

const NOTHING: BakedState = {
  parts: [],
  multipart: false,
  seedOffset: [0, 0, 0],
  ambientOcclusion: false,
  particle: '',
};

/** How each block state looks in one generation of the packs. Worked out on first use. */
export class Looks {
  readonly assets: LevelAssets;
  readonly foreign: ForeignLooks | undefined;
  readonly #looks = new Map<StateId, Look>();
  readonly #biomeColors = new WeakMap<readonly Biome[], BiomeColors>();

  constructor(assets: LevelAssets, foreign?: ForeignLooks) {
    this.assets = assets;
    this.foreign = foreign;
  }

  of(state: StateId): Look {
    const look = this.#looks.get(state) ?? describe(state, this.assets, this.foreign?.get(state));
    this.#looks.set(state, look);
    return look;
  }

  biomeColors(biomes: readonly Biome[]): BiomeColors {
    let colors = this.#biomeColors.get(biomes);
    if (!colors) {
      const mapped = COLORMAP_NAMES.map((name) => [
        name,
        biomes.map((biome) =>
          biomeTint(biome, name, colormapColor(this.assets.colormaps[name], biome.temperature, biome.downfall)),
        ),
      ]);
      const water = biomes.map((biome) => biome.waterColor);
      const isSwamp = biomes.map((biome) => biome.grassColorModifier === 'swamp');
      colors = { ...Object.fromEntries(mapped), water, isSwamp } as BiomeColors;
      this.#biomeColors.set(biomes, colors);
    }
    return colors;
  }

  /** Whether a mesh made with `earlier` is still right for this state. */
  isUnchanged(state: StateId, earlier: Looks, biomes: readonly Biome[]): boolean {
    const [now, before] = [this.of(state), earlier.of(state)];
    const [colors, earlierColors] = [this.biomeColors(biomes), earlier.biomeColors(biomes)];
    const keepsColors = (tint: BiomeTint): boolean =>
      colors[tint].every((color, at) => color === earlierColors[tint][at]);
    const keepsModels = this.assets.models === earlier.assets.models && this.foreign === earlier.foreign;
    const rules = (now.extras && this.assets.retexturing?.rulesIn(now.extras)) ?? [];
    const tints = [...now.tints.values(), ...rules.flatMap(({ tint }) => tint ?? [])];
    return (
      (now.extras && before.extras
        ? this.assets.retexturing?.areAlike(now.extras, before.extras, keepsModels) === true
        : now.extras === before.extras) &&
      this.assets.resourceFormat === earlier.assets.resourceFormat &&
      now.baked === before.baked &&
      now.fluid?.layer === before.fluid?.layer &&
      [...now.rects].every(([sprite, rect]) => sameRect(rect, before.rects.get(sprite))) &&
      tints.every((tint) => typeof tint === 'number' || keepsColors(tint))
    );
  }
}

function describe(
  state: StateId,
  { atlas, models, resourceFormat, retexturing }: LevelAssets,
  foreign?: ForeignLook,
): Look {
  const baked = foreign?.baked ?? (FLAGS[state] & INVISIBLE || state >= STATE_COUNT ? NOTHING : models.forState(state));

  const sprites = new Set<Id>();
  const tints = new Map<number, Tint>();
  for (const { sprite, tintIndex } of quadsOf(baked)) {
    sprites.add(sprite);
    const tint = tintIndex < 0 ? undefined : tintOf(state, tintIndex);
    if (tint) tints.set(tintIndex, tint.source === 'fixed' ? tint.color : tint.source);
  }
  const extras = retexturing?.extrasOf(state, sprites, atlas, modStateOf(foreign));
  let fluid: FluidLook | undefined;
  if (FLUID[state]) {
    const { still, flow, overlay = flow } = FLUIDS[FLUID[state]];
    const fixed = fixedLayerOf(resourceFormat, FLUID[state] === WATER ? 'minecraft:water' : 'minecraft:lava');
    fluid = { ...FLUIDS[FLUID[state]], layer: fixed ?? layerOf(atlas, [still, flow, overlay]) };
    sprites.add(still).add(flow).add(overlay);
  }
  const rects = new Map([...sprites].map((sprite) => [sprite, spriteRect(atlas.layout, sprite)]));
  const hasUnculled = quadsOf(baked).some(({ cullface }) => cullface === undefined);
  const layer = foreign ? undefined : fixedLayerOf(resourceFormat, `minecraft:${blockOf(state).path}`);
  return { baked, fluid, tints, rects, layer, hasUnculled, extras };
}

function quadsOf({ parts }: BakedState): BakedQuad[] {
  return parts.flatMap((part) => part.models.flatMap((model) => model.quads));
}

function layerOf(atlas: Atlas, sprites: readonly Id[]): RenderLayer {
  const alpha = sprites.reduce((flags, sprite) => flags | (atlas.sprites.get(sprite)?.shape.alpha ?? 0), 0);
  if (alpha & ALPHA_PARTIAL) return 'translucent';
  return alpha ? 'cutout' : 'solid';
}

function sameRect(a: SpriteRect, b: SpriteRect | undefined): boolean {
  return (['page', 'u', 'v', 'width', 'height', 'shrink'] as const).every((field) => a[field] === b?.[field]);
}
