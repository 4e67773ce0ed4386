import { type Deferred, deferred } from '../../core/deferred.ts';
import { fileIdOf, type Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { LIMITS } from '../../core/limits.ts';
import { problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { rulesFor, type VersionRules } from '../../core/version-rules.ts';
import type { Reader } from '../../reload/recorder.ts';
import { stateKey } from '../../reload/shared-state.ts';
import { idMatcherOf } from '../../resources/id-matcher.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import type { AssetListener } from '../listener.ts';
import { PixelBudget } from '../pixel-budget.ts';
import { ASSET_SETTINGS, type AssetSettings } from '../settings.ts';
import { CELESTIALS_ATLAS, OLD_CELESTIAL_SOURCES } from '../sky/celestials.ts';
import {
  ATLAS_IDS,
  type Atlases,
  type AtlasId,
  BLOCKS_ATLAS,
  GUI_ATLAS,
  ITEMS_ATLAS,
  PENDING_STITCH,
} from './atlas.ts';
import { findDuplicates } from './duplicates.ts';
import { GPU_HAS_ROOM } from './fit-gpu.ts';
import { withGuests } from './guests.ts';
import { pixelCountOf } from './packed-rows.ts';
import { fileOfRecipe, type PlacedSource, type Recipe, spriteFiles } from './recipe.ts';
import { runSources } from './run-sources.ts';
import { ATLAS_SOURCES } from './shared-sources.ts';
import { type AtlasContext, loadDefinitions, loadSourceInputs, texturesNamedBy } from './source-inputs.ts';
import { loadSpriteRows } from './sprite-rows.ts';
import type { SpriteShape } from './sprite-shape.ts';
import { sideToFit } from './sprite-size.ts';
import { type Contents, type Stitch, updateContents, updateStitch } from './stitch.ts';
import { atlasTasks } from './tasks.ts';

interface Decoded {
  readonly id: AtlasId;
  readonly sources: readonly PlacedSource[];
  readonly recipes: LayeredMap<Recipe>;
  readonly contents: Contents;
}

interface Loaded extends Decoded {
  readonly stitch: Stitch;
  readonly atlas: Atlases[AtlasId];
}

/** The game's code names these sprites. */
const STITCHED_BY_NAME = ['map/decorations/', 'environment/celestial/', 'environment/sun', 'environment/moon'];

/** Every version's HUD is its own: what a jar lacks of these is cut from its sheets, or not drawn. */
const HUD_SPRITES = ['hud/', 'boss_bar/', 'toast/', 'icon/ping_'];

const NO_SOURCES: readonly PlacedSource[] = [];

/** The ends of `PENDING_STITCH` that this listener settles. */
const SHAPES = stateKey<Record<AtlasId, Deferred<LayeredMap<SpriteShape>>>>('atlas shapes');

export const atlasesListener: AssetListener<Atlases, typeof atlasTasks> = {
  name: 'atlases',
  claims: [
    { files: 'atlases/*.json', merged: true },
    { files: 'minecraft:atlases/gui.json', fillsIn: true },
    { files: 'minecraft:textures/gui/sprites/*', fillsIn: true },
    ...HUD_SPRITES.map((start) => ({ files: `minecraft:textures/gui/sprites/${start}*`, fillsIn: false })),
    { files: 'textures/block/*.png', byReference: true },
    { files: 'textures/item/*.png', byReference: true },
    ...STITCHED_BY_NAME.map((start) => ({ files: `minecraft:textures/${start}*.png` })),
  ],
  scene: (file, _, search) => search.sprite(file),
  tasks: atlasTasks,

  share(shared) {
    const shapes = byAtlas(() => deferred<LayeredMap<SpriteShape>>());
    const pending = byAtlas((id) => shapes[id].promise);
    shared.set(SHAPES, shapes).set(PENDING_STITCH, pending);
  },

  async prepare(context) {
    try {
      const definitions = await loadDefinitions(context);
      context.shared.set(ATLAS_SOURCES, definitions);
      const rules = rulesFor(context.shared.get(ASSET_SETTINGS).resourceFormat);
      const sourcesOf = (id: AtlasId): readonly PlacedSource[] =>
        id === CELESTIALS_ATLAS && !rules.celestialsAtlas
          ? OLD_CELESTIAL_SOURCES
          : (hasAtlas(rules, id) && definitions.get(id)) || NO_SOURCES;
      const budget = new PixelBudget('sprites');
      const decoded = await Promise.all(ATLAS_IDS.map((id) => decodeAtlas(context, id, sourcesOf(id), budget)));
      const longestSide = await judgePixels(context, decoded);
      const loaded = await Promise.all(decoded.map((atlas) => stitchAtlas(context, atlas, longestSide)));
      await audit(context, loaded);
      const atlases = loaded.map(({ atlas }) => atlas);
      return await context.memo('atlases', atlases, () => byAtlas((_, at) => atlases[at]));
    } catch (error) {
      for (const shapes of Object.values(context.shared.get(SHAPES))) shapes.reject(error);
      throw error;
    }
  },

  references: (atlases) =>
    Object.values(atlases)
      // An older version does not read the definition of an atlas that it lacks.
      .filter(({ sources }) => sources.length > 0)
      .map(({ id, sources }) => [fileIdOf(id, 'atlases', '.json'), sources.flatMap(texturesNamedBy)]),
  galleries: (atlases) => ({
    *sprites() {
      for (const atlas of Object.values(atlases)) {
        for (const id of atlas.sprites.keys()) yield [id, spriteFiles(atlas, [id])] as [Id, Id[]];
      }
    },
  }),
};

function hasAtlas({ itemsAtlas, modelledBeds, modelledSigns }: VersionRules, id: AtlasId): boolean {
  if (id === 'minecraft:beds') return !modelledBeds;
  if (id === 'minecraft:signs') return !modelledSigns;
  return id !== ITEMS_ATLAS || itemsAtlas;
}

function byAtlas<Value>(make: (id: AtlasId, at: number) => Value): Record<AtlasId, Value> {
  return Object.fromEntries(ATLAS_IDS.map((id, at) => [id, make(id, at)])) as Record<AtlasId, Value>;
}

function mipLevelsOf(id: AtlasId, settings: AssetSettings): number {
  return id === BLOCKS_ATLAS ? settings.mipLevels : 0;
}

async function decodeAtlas(
  context: AtlasContext,
  id: AtlasId,
  sources: readonly PlacedSource[],
  budget: PixelBudget,
): Promise<Decoded> {
  const settings = context.shared.get(ASSET_SETTINGS);
  const mipLevels = mipLevelsOf(id, settings);
  const { mipmapStrategies, pngOnly, strictAnimations } = rulesFor(settings.resourceFormat);
  const hasMipmapStrategies = mipLevels > 0 && mipmapStrategies;

  const inputs = await loadSourceInputs(context, id, sources, settings.resourceFormat);
  const match = idMatcherOf(context);
  const listed = await context.memo<LayeredMap<Recipe>>(`${id} recipes`, Object.values(inputs), (reader, previous) =>
    runSources(inputs, reader, match, previous),
  );
  const recipes = await withGuests(context, id, listed);
  const options = {
    mipLevels,
    hasMipmapStrategies,
    pngOnly,
    strictAnimations,
    withoutTexels: settings.withoutTexels ?? false,
    gui: id === GUI_ATLAS,
    forModels: id === BLOCKS_ATLAS || id === ITEMS_ATLAS,
  };
  const sprites = await context.table({
    name: `${id} sprites`,
    rows: recipes,
    inputs: [mipLevels, hasMipmapStrategies, pngOnly, strictAnimations, options.withoutTexels],
    compute: (rows) => loadSpriteRows(context, rows, options, budget),
  });
  const contents = await context.memo<Contents>(`${id} contents`, [sprites], (_, previous) =>
    updateContents(sprites, previous),
  );
  context.shared.get(SHAPES)[id].resolve(contents.shapes);
  return { id, sources, recipes, contents };
}

async function stitchAtlas(context: AtlasContext, decoded: Decoded, longestSide: number | undefined): Promise<Loaded> {
  const { id, sources, recipes, contents } = decoded;
  const given = context.shared.get(ASSET_SETTINGS);
  const settings = {
    mipLevels: mipLevelsOf(id, given),
    maxPageSize: 2 ** Math.floor(Math.log2(given.maxPageSize)),
    isPadded: rulesFor(given.resourceFormat).paddedAtlases,
    longestSide,
  };
  const stitch = await context.memo<Stitch>(`${id} stitch`, [contents, ...Object.values(settings)], (_, previous) =>
    updateStitch(id, contents, settings, previous, context.shared.find(GPU_HAS_ROOM)),
  );
  const atlas = await context.memo(id, [stitch.atlas, recipes, sources], () => ({ ...stitch.atlas, recipes, sources }));
  return { ...decoded, stitch, atlas };
}

/** The longest side that a sprite may keep, if all hold too many pixels to be drawn whole. Fails past the limit. */
async function judgePixels(context: AtlasContext, decoded: readonly Decoded[]): Promise<number | undefined> {
  const contents = decoded.map((atlas) => atlas.contents);
  const total = contents.reduce((sum, { pixelCount }) => sum + pixelCount, 0);
  if (total <= LIMITS.fullSizeSpritePixels) return undefined;
  return context.memo('pixel limit', contents, async (reader) => {
    // While decoding, only this reload's images were counted: a warm reload must fail where a cold one would.
    const budget = new PixelBudget('sprites');
    for (const atlas of total > LIMITS.spritePixelsPerReload ? decoded : []) {
      await forEachSliced(atlas.contents.sprites, ([id, sprite]) => {
        const image = imageOf(reader, atlas.recipes.get(id));
        if (image) budget.add(pixelCountOf(sprite), image);
      });
    }
    budget.check();
    return sideToFit(
      contents.flatMap(({ sprites }) => [...sprites.values()]),
      LIMITS.fullSizeSpritePixels,
    );
  });
}

/** The checks that span atlases. Findings are located in a step of their own, which a repaint redoes cheaply. */
async function audit(context: AtlasContext, loaded: readonly Loaded[]): Promise<void> {
  const recipes = loaded.map((atlas) => atlas.recipes);
  // Older versions themselves keep a sprite in two atlases.
  const { itemsAtlas } = rulesFor(context.shared.get(ASSET_SETTINGS).resourceFormat);
  const duplicates = await context.memo('duplicates', [...recipes, itemsAtlas], () =>
    itemsAtlas ? findDuplicates(recipes) : [],
  );
  const findings = [duplicates, ...loaded.flatMap(({ stitch }) => [stitch.survey.findings, stitch.shrunk])];
  await context.memo('findings', [...findings, ...recipes], (reader) => {
    for (const { atlas, sprite, fault, listedBy = [atlas] } of findings.flat()) {
      const image = imageOf(reader, recipes[ATLAS_IDS.indexOf(atlas)].get(sprite));
      if (!image) continue;
      const definitions = listedBy.flatMap((id) => reader.get(fileIdOf(id, 'atlases', '.json')) ?? []);
      reader.report(
        problemAt([image, image.metadata ?? image, ...definitions].find((file) => !isFromBase(file)) ?? image, fault),
      );
    }
  });
}

function imageOf(reader: Reader, recipe: Recipe | undefined): Resource | undefined {
  return recipe ? reader.get(fileOfRecipe(recipe)) : undefined;
}
