import { describe, expect, test } from 'vitest';
import { listFixtureLooks } from '../../src/assets/block-entities/list-looks.ts';
import { isBlockEntity } from '../../src/assets/block-entities/looks.ts';
import { listLooks } from '../../src/assets/entities/mobs/looks.ts';
import { choicesDrawing } from '../../src/assets/entities/mobs/sheets.ts';
import { ENTITY_KINDS, filledIn } from '../../src/assets/entities/table/table.ts';
import { assetTasks } from '../../src/assets/listeners.ts';
import { tintOf } from '../../src/assets/models/block-tints.ts';
import { ASSET_SETTINGS } from '../../src/assets/settings.ts';
import { ADVISED_LISTENERS } from '../../src/authoring/advice/advice.ts';
import { BLOCKS } from '../../src/core/blocks/registry.ts';
import { stateName } from '../../src/core/blocks/state-names.ts';
import { initPngInNode } from '../../src/formats/png/testing/init-png.ts';
import { listenerOf, swapping } from '../../src/reload/listener.ts';
import { eagerExecutor } from '../../src/reload/main-executor.ts';
import { startReload } from '../../src/reload/reload.ts';
import { SharedState } from '../../src/reload/shared-state.ts';
import { inlineRunner } from '../../src/reload/tasks.ts';
import { snapshotOf } from '../../src/resources/testing/snapshot-of.ts';
import { initHash } from '../../src/zpak/hash.ts';
import { buildPacks } from './build-packs.ts';
import { stalePaths } from './pack-folder.ts';
import { BLOCK_TEXTURES } from './textures/catalogue.ts';

const [packs] = await Promise.all([buildPacks(), initHash(), initPngInNode()]);
const SETTINGS = { mipLevels: 4, maxPageSize: 4096, language: 'en_us', declaredLanguages: [], resourceFormat: 97 };

/** Loads the packs as a user's own, over the base, because problems in the base are reported more leniently. */
async function load(names, edits = {}) {
  const values = {};
  const { ok, problems } = await startReload({
    snapshot: snapshotOf([
      // The base decides which particles there are.
      {
        id: 'vanilla',
        files: Object.fromEntries([...packs.get('vanilla')].filter(([path]) => path.includes('/particles/'))),
      },
      ...names.map((name) => ({ id: `file/${name}`, files: { ...Object.fromEntries(packs.get(name)), ...edits } })),
    ]),
    listeners: ADVISED_LISTENERS.map((preparer) =>
      listenerOf(
        preparer,
        swapping((value) => Object.assign(values, { [preparer.name]: value })),
      ),
    ),
    runner: inlineRunner(assetTasks),
    executor: eagerExecutor(),
    shared: new SharedState().set(ASSET_SETTINGS, SETTINGS),
  }).outcome;
  expect(ok).toBe(true);
  return { ...values, problems };
}

test.each([...packs])('the %s folder holds what `npm run art` makes', async (pack, files) => {
  expect(await stalePaths(pack, files)).toEqual([]);
});

test.each(['high_contrast', 'storybook'])('%s loads over vanilla with no problem', async (pack) => {
  expect((await load(['vanilla', pack])).problems).toEqual([]);
});

const {
  models: { blocks: models },
  languages,
  problems,
  'entity renderers': renderers,
  equipment,
  palettes,
} = await load(['vanilla']);

describe('vanilla', () => {
  const covered = BLOCKS.filter((block) => models.hasModel(block.name));
  const states = covered.flatMap((block) =>
    Array.from({ length: block.stateCount }, (_, index) => block.firstState + index),
  );
  const quadsOf = (state) =>
    models.forState(state).parts.flatMap((part) => part.models.flatMap((model) => model.quads));

  test('loads with no problem, and would not with a texture gone', async () => {
    expect(problems).toEqual([]);
    const broken = await load(['vanilla'], { 'assets/minecraft/textures/block/bricks.png': undefined });
    expect(broken.problems).not.toEqual([]);
  });

  test('has over 500 blocks, each with an English name', () => {
    expect(covered.length).toBeGreaterThan(500);
    expect(covered.filter(({ path }) => !languages.lookup(`block.minecraft.${path}`))).toEqual([]);
  });

  test('draws every state of its blocks without the checker', () => {
    // The renderer draws fluids and block entities itself, and a wall with no post and no arms has no shape.
    const shapeless = /\b(water|lava)\[|east=none,north=none,south=none,up=false,.*west=none/;
    const isDrawn = (quads) => quads.length > 0 && quads.every((quad) => quad.sprite !== 'minecraft:missingno');
    const undrawn = states.filter((state) => !isBlockEntity(state) && !isDrawn(quadsOf(state))).map(stateName);
    expect(undrawn.filter((name) => !shapeless.test(name))).toEqual([]);
  });

  test('has every texture of every mob, variant, equipment asset, block entity and painting', () => {
    const paths = [...packs.get('vanilla').keys()];
    const files = paths.map((path) => path.replace('assets/minecraft/', 'minecraft:'));
    const registries = {};
    for (const path of paths) {
      const [, name, id] = path.match(/^data\/minecraft\/(\w+_variant)\/(\w+)\.json$/) ?? [];
      if (name)
        registries[name] = {
          ...registries[name],
          [`minecraft:${id}`]: JSON.parse(String(Buffer.from(packs.get('vanilla').get(path)))),
        };
    }
    const sources = { registries, has: () => true };
    const list = (folder) => files.filter((file) => file.startsWith(`minecraft:${folder}/`) && file.endsWith('.png'));
    const looks = [
      ...listLooks({ ...sources, renderers, equipment, palettes }),
      ...listFixtureLooks({ ...sources, resourceFormat: SETTINGS.resourceFormat, list }),
    ];
    const drawn = new Set(looks.flatMap((look) => look.files));
    expect(drawn.size).toBeGreaterThan(600);
    expect([...drawn].filter((file) => !files.includes(file))).toEqual([]);
  });

  test('has a model for every block and item that an entity is made of', () => {
    const names = [...ENTITY_KINDS.values()].flatMap((kind) =>
      kind.layers.flatMap((layer) => {
        const name = layer.block ?? layer.item;
        return name
          ? choicesDrawing(kind, { ...layer, texture: name }).map((choices) => [layer, filledIn(name, kind, choices)])
          : [];
      }),
    );
    const pathOf = ([{ block }, name]) =>
      `assets/minecraft/${block ? 'blockstates' : 'items'}/${name.split('[')[0]}.json`;
    expect(names.length).toBeGreaterThan(20);
    expect(names.map(pathOf).filter((path) => !packs.get('vanilla').has(path))).toEqual([]);
  });

  test('has grey textures on the faces that the game tints, and on no others', () => {
    const isGrey = (sprite) => BLOCK_TEXTURES[sprite.split('/')[1]].tinted === true;
    const isWrong = (state) =>
      quadsOf(state).some((quad) => isGrey(quad.sprite) !== (tintOf(state, quad.tintIndex) !== undefined));
    expect(states.filter(isWrong).map(stateName)).toEqual([]);
  });
});
