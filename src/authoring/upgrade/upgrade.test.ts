import { beforeAll, describe, expect, test } from 'vitest';
import { findVersion, RELEASES } from '../../core/versions.ts';
import { decodePng } from '../../formats/png/png.ts';
import { initPngInNode } from '../../formats/png/testing/init-png.ts';
import { PngWriter } from '../../formats/png/write-png.ts';
import { loadPack } from '../../packs/load-pack.ts';
import { memoryFiles } from '../../packs/memory-files.ts';
import { upgraded } from './testing/upgraded.ts';

beforeAll(initPngInNode);

/** Each pixel tells where it is. */
function png(width: number, height = width, [left, top] = [0, 0]) {
  const pixel = (_, at) => 0xff000000 + ((top + Math.floor(at / width)) << 12) + left + (at % width);
  return new PngWriter().add({ width, height, pixels: Uint32Array.from({ length: width * height }, pixel) }).finish();
}
/** Its left, top, width and height on the sheet that it was cut from. */
function placeOf(bytes) {
  const { width, height, pixels } = decodePng(bytes);
  return [pixels[0] & 0xfff, (pixels[0] >> 12) & 0xfff, width, height];
}
const PNG = png(16);
const flat = (layer0, more = {}) => ({ parent: 'item/generated', textures: { layer0 }, ...more });
const GENERATED = { 'models/item/generated.json': { parent: 'builtin/generated' } };
const box = (faces, more = {}) => ({ from: [0, 0, 0], to: [16, 16, 16], faces, ...more });
const plain = (model, more = {}) => ({ type: 'minecraft:model', model: `minecraft:${model}`, ...more });

describe('files', () => {
  test('a renamed file moves through every step with what goes with it, and what names it follows', async () => {
    const { paths, json, listed } = await upgraded('1.20.1 26.3', {
      'textures/entity/chicken.png': PNG,
      'textures/block/chain.png': PNG,
      'textures/block/chain.png.mcmeta': { animation: {} },
      'textures/block/chain_e.png': PNG,
      'blockstates/chain.json': { variants: { '': [{ model: 'minecraft:block/chain' }] } },
      'my:models/a.json': { parent: 'block/grass', textures: { a: 'block/chain', b: '#a' } },
      'my:font/a.json': "{providers: [{type: 'bitmap', file: 'item/scute.png'}]}",
      'sounds.json': {
        a: { sounds: ['music/game/calm1', { name: 'music/game/calm1' }, { name: 'music/game/calm1', type: 'event' }] },
      },
      'optifine/mob/chicken2.png': PNG,
      '/art/chain.psd': 'layers',
      '/.git/config': '',
      'a/../../../../out.png': PNG,
    });
    expect(paths).toEqual([
      'art/chain.psd',
      'blockstates/iron_chain.json',
      'my:font/a.json',
      'my:models/a.json',
      'optifine/mob/chicken/chicken_temperate2.png',
      'sounds.json',
      'textures/block/iron_chain.png',
      'textures/block/iron_chain.png.mcmeta',
      'textures/block/iron_chain_e.png',
      'textures/entity/chicken/chicken_temperate.png',
    ]);
    expect(json('blockstates/iron_chain.json').variants[''][0].model).toBe('minecraft:block/iron_chain');
    expect(json('my:models/a.json')).toEqual({
      parent: 'block/short_grass',
      textures: { a: 'block/iron_chain', b: '#a' },
    });
    expect(json('my:font/a.json').providers[0].file).toBe('item/turtle_scute.png');
    expect(json('sounds.json').a.sounds.map((each) => each.name ?? each)).toEqual(
      ['minecraft', 'minecraft', 'calm1'].map((name) => `music/game/${name}`),
    );
    expect(listed).toEqual(['not-ported optifine']);
  });

  test('a text gets the key that took the place of its own, and one that has none is listed', async () => {
    const english = {
      'block.minecraft.chain': 'Chain',
      'item.minecraft.music_disc_cat.desc': 'A tune',
      'gui.hide': 'Hide',
      'old.more': 'More',
      'menu.shown': 'Shown',
      'realm.slot': 'Join',
    };
    const fresh = { 'jukebox_song.minecraft.cat': 'A tune', 'gui.hide.all': 'Hide', 'friends.join': 'Join' };
    const removed = ['item.minecraft.music_disc_cat.desc', 'gui.hide', 'realm.slot'];
    const now = {
      'lang/en_us.json': { ...english, ...fresh, 'menu.shown.new': 'Shown to %s' },
      'lang/deprecated.json': { removed, renamed: { 'old.more': 'new.more', 'menu.shown.new': 'menu.shown' } },
    };
    const mine = {
      ...Object.fromEntries(Object.keys(english).map((key, at) => [key, `${at}`])),
      'gui.hide.all': 'own',
    };
    const pack = { 'my:lang/de_de.json': `\ufeff// Mine\r\n${JSON.stringify(mine)}`, 'lang/fr_fr.json': { a: 'b' } };
    const { json, problems, changes } = await upgraded('1.20.1 26.3', pack, {
      old: { 'lang/en_us.json': english },
      now,
    });
    expect(json('my:lang/de_de.json')).toEqual({
      ...mine,
      'block.minecraft.iron_chain': '0',
      'jukebox_song.minecraft.cat': '1',
    });
    expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('reads menu.shown, realm.slot.')]);
    expect(changes.map(({ path }) => path)).toEqual(['assets/my/lang/de_de.json', 'pack.mcmeta']);
  });

  test.each([
    ['1.21.11 26.2', 64, 'chain', 'warning', /: 1, such as .*block\/chain\.png\. If it is that old/],
    ['1.21.11 26.2', 64, 'stone', 'info', /declares format 64, and 1.21.11 has 75/],
    ['1.20.1 26.2', 6, 'grass_path_top', 'warning', /No earlier jar can be used/],
  ])(
    '%s says that a pack of format %i with %s is older than its first jar',
    async (versions, format, name, ...said) => {
      const pack = {
        '/pack.mcmeta': { pack: { description: '', pack_format: format } },
        [`textures/block/${name}.png`]: PNG,
      };
      expect((await upgraded(versions, pack)).problems).toMatchObject([
        { code: 'upgrade/older-pack', severity: said[0], message: expect.stringMatching(said[1]) },
      ]);
    },
  );

  test('a sound event gets its new name, and one that the game dropped is listed', async () => {
    const [knot, played] = [{ replace: true, sounds: ['my:knot'] }, (name) => ({ sounds: [{ name, type: 'event' }] })];
    const pack = {
      'sounds.json': { 'entity.leash_knot.place': knot, 'entity.wolf.howl': knot },
      'my:sounds.json': { snap: played('entity.leash_knot.break'), horn: played('item.goat_horn.play') },
    };
    const { json, listed } = await upgraded('1.21.1 26.3', pack);
    expect(json('sounds.json')).toEqual({ ...pack['sounds.json'], 'item.lead.tied': knot });
    expect(json('my:sounds.json').snap).toEqual(played('minecraft:item.lead.untied'));
    expect(listed).toEqual(['retired sounds.json', 'retired my:sounds.json']);
    expect((await upgraded('1.21.8 26.3', pack)).changes).toHaveLength(1);
  });

  test('a layer above a translucent one is made to blend, so that it stays on top', async () => {
    const misty = new PngWriter().add({ width: 1, height: 1, pixels: Uint32Array.of(0x80ffffff) }).finish();
    const layered = (layer0, layer1) => ({ parent: 'item/generated', textures: { layer0, layer1 } });
    const pack = {
      'textures/item/mist.png': misty,
      'textures/item/gem.png': PNG,
      'models/item/a.json': layered('item/mist', 'item/gem'),
      'models/item/b.json': layered('item/gem', 'item/mist'),
    };
    const { json } = await upgraded('1.21.11 26.2', pack, { old: GENERATED, now: GENERATED });
    expect(json('models/item/a.json').textures.layer1).toEqual({ sprite: 'item/gem', force_translucent: true });
    expect(json('models/item/b.json')).toEqual(pack['models/item/b.json']);
  });

  test("the pack's own file at the new name wins, and what is untouched keeps its bytes", async () => {
    const [mine, model] = [png(8), '{ "textures":{"a":"block/chain"} }'];
    const pack = { 'textures/block/chain.png': PNG, 'textures/block/iron_chain.png': mine, 'models/a.json': model };
    const { bytes, changes } = await upgraded('1.21.4 26.3', pack);
    expect([bytes('textures/block/iron_chain.png'), new TextDecoder().decode(bytes('models/a.json'))]).toEqual([
      mine,
      model,
    ]);
    expect(changes.map(({ path }) => path)).toEqual(['pack.mcmeta']);
  });

  test.each([
    ['a byte order mark', (text) => `\ufeff${text}`],
    ["Windows' line ends", (text) => text.replaceAll('\n', '\r\n')],
    ['text after the end', (text) => `${text}\n}\n`],
  ])('files with %s give the same result', async (_, saved) => {
    const files = {
      '/pack.mcmeta': { pack: { description: 'Ærø', pack_format: 15 } },
      'models/a.json': flat('item/chain'),
    };
    const port = (change) =>
      upgraded(
        '1.20.1 26.3',
        Object.fromEntries(
          Object.entries(files).map(([path, json]) => [path, change(JSON.stringify(json, null, '\t'))]),
        ),
      );
    expect((await port(saved)).written).toEqual((await port(String)).written);
  });

  test('what needs a painter or a programmer is listed, and stays as it is', async () => {
    const pack = {
      'shaders/core/sky.fsh': 'mine',
      'shaders/core/stars.fsh': 'mine',
      'textures/entity/bed/red.png': PNG,
      'textures/entity/pig/pig.png': png(64, 32),
      'textures/entity/slime/magmacube.png': png(64, 32),
      'textures/item/spawn_egg.png': PNG,
      'models/item/broken.json': '{"parent":',
    };
    const old = { 'shaders/core/sky.fsh': 'old', 'shaders/core/stars.fsh': 'same' };
    const { paths, listed } = await upgraded(
      '1.21.1 26.3',
      { ...pack, 'textures/entity/cow/cow.png': png(64) },
      { old, now: { ...old, 'shaders/core/sky.fsh': 'new' } },
    );
    expect(paths).toEqual([...Object.keys(pack), 'textures/entity/cow/cow_temperate.png'].sort());
    expect(listed).toEqual([
      'unreadable models/item/broken.json',
      'shader shaders/core/sky.fsh',
      'repaint textures/entity/bed/red.png',
      'repaint textures/entity/pig/pig.png',
      'repaint textures/entity/slime/magmacube.png',
      'retired textures/item/spawn_egg.png',
    ]);
  });

  test('what the new game lacks is taken from the old, unless it only stood for another model', async () => {
    const old = {
      'models/item/stone.json': { parent: 'block/stone' },
      'models/item/egg.json': flat('item/spawn_egg'),
      'textures/item/spawn_egg.png': PNG,
    };
    const pack = { 'my:models/a.json': { parent: 'item/stone' }, 'my:models/b.json': { parent: 'item/egg' } };
    const { json, listed } = await upgraded('1.21.1 26.3', pack, { old });
    expect(json('my:models/a.json').parent).toBe('block/stone');
    expect(listed).toEqual(['copied models/item/egg.json', 'copied textures/item/spawn_egg.png']);
  });

  test("armour goes to equipment assets, and trims' palettes to their folder", async () => {
    const source = {
      type: 'paletted_permutations',
      textures: ['my:trims/models/armor/ring_leggings'],
      palette_key: 'trims/color_palettes/trim_palette',
      permutations: { ruby: 'my:trims/color_palettes/ruby', jade: 'my:colors/jade' },
    };
    const images = [
      'models/armor/iron_layer_1',
      'my:models/armor/ruby_layer_1',
      'my:models/armor/ruby_layer_2',
      'my:trims/models/armor/ring_leggings',
      'my:trims/color_palettes/ruby',
      'my:colors/jade',
    ];
    const pack = Object.fromEntries(images.map((id) => [`${id.replace(/^(my:)?/, '$1textures/')}.png`, PNG]));
    const atlases = { 'atlases/armor_trims.json': { sources: [source] }, 'atlases/gui.json': { sources: [source] } };
    const { paths, json } = await upgraded(
      '1.21.1 26.3',
      { ...pack, ...atlases },
      { now: { 'equipment/iron.json': {} } },
    );
    expect(paths).toEqual([
      'atlases/gui.json',
      'my:equipment/ruby.json',
      'my:textures/entity/equipment/humanoid/ruby.png',
      'my:textures/entity/equipment/humanoid_leggings/ruby.png',
      'my:textures/palettes/colors/jade.png',
      'my:textures/palettes/trim/ruby.png',
      'my:textures/trims/entity/humanoid_leggings/ring.png',
      'my:textures/trims/entity/humanoid_leggings/ring.png.mcmeta',
      'textures/entity/equipment/humanoid/iron.png',
    ]);
    const layer = [{ texture: 'my:ruby' }];
    expect(json('my:equipment/ruby.json')).toEqual({ layers: { humanoid: layer, humanoid_leggings: layer } });
    expect(json('atlases/gui.json').sources[0]).toMatchObject({
      textures: ['my:trims/entity/humanoid_leggings/ring'],
      palette_key: 'minecraft:trim_base',
      permutations: { ruby: 'my:trim/ruby', jade: 'my:colors/jade' },
    });
  });

  test("sheets are cut at the pack's resolution, by the table or by where the two jars agree", async () => {
    const sprite = (name) => `textures/gui/sprites/${name}.png`;
    const old = { 'textures/gui/spectator_widgets.png': png(64) };
    const now = {
      ...Object.fromEntries(
        ['hud/hotbar_selection', 'widget/button', 'hud/heart/full'].map((name) => [sprite(name), png(1)]),
      ),
      [sprite('spectator/close')]: png(16, 16, [16, 32]),
      [sprite('spectator/repainted')]: png(16, 16, [100, 100]),
      'textures/environment/celestial/moon/new_moon.png': PNG,
    };
    const pack = {
      'textures/gui/widgets.png': png(512),
      'textures/gui/icons.png': png(256),
      'textures/gui/spectator_widgets.png': png(128),
      'textures/environment/moon_phases.png': png(128, 64),
      'font/a.json': { providers: [{ file: 'gui/icons.png' }] },
    };
    const { bytes, json, paths } = await upgraded('1.20.1 26.3', pack, { old, now });
    expect(
      ['hud/hotbar_selection', 'widget/button', 'hud/heart/full', 'spectator/close'].map((name) =>
        placeOf(bytes(sprite(name))),
      ),
    ).toEqual([
      [0, 44, 48, 46],
      [0, 132, 400, 40],
      [52, 0, 9, 9],
      [32, 64, 32, 32],
    ]);
    expect(placeOf(bytes('textures/environment/celestial/moon/new_moon.png'))).toEqual([0, 32, 32, 32]);
    expect(json(`${sprite('widget/button')}.mcmeta`).gui.scaling).toMatchObject({ type: 'nine_slice', width: 200 });
    expect(paths.filter((path) => /gui\/\w+\.png|repainted/.test(path))).toEqual(['textures/gui/icons.png']);
  });

  test("a bed's faces are taken from where the two jars show that they were, and turned as they are there", async () => {
    const face = (turn) => {
      const pixel = (_, at) => 0xff000000 + (turn(at % 4, at >> 2)[1] << 12) + turn(at % 4, at >> 2)[0];
      return new PngWriter().add({ width: 4, height: 4, pixels: Uint32Array.from({ length: 16 }, pixel) }).finish();
    };
    const [sheet, top] = ['textures/entity/bed/red.png', 'textures/block/red_bed_head_up.png'];
    const now = (image) => ({
      'blockstates/red_bed.json': { variants: { '': { model: 'bed' } } },
      'models/bed.json': { textures: { a: 'block/red_bed_head_up' }, elements: [box({ up: { texture: '#a' } })] },
      [top]: image,
    });
    const port = (image) =>
      upgraded('26.1 26.3', { [sheet]: png(16, 16, [100, 200]) }, { old: { [sheet]: png(8) }, now: now(image) });
    const { bytes, paths, listed } = await port(face((x, y) => [2 + y, 7 - x]));
    const { width, pixels } = decodePng(bytes(top));
    const corners = [0, 7, 56].map((at) => [(pixels[at] & 0xfff) - 100, ((pixels[at] >> 12) & 0xfff) - 200]);
    expect([paths, listed, width, corners.join(' ')]).toEqual([[top], [], 8, '4,15 4,8 11,15']);
    expect((await port(face((x, y) => [50 + x, y]))).listed).toEqual([`repaint ${sheet}`]);
  });

  test("an overlay that the game has gained does not cover the pack's texture", async () => {
    const [armor, boots] = ['leather_horse_armor', 'leather_boots'].map((name) => `textures/item/${name}`);
    const pack = { [`${armor}.png`]: PNG, [`${boots}.png`]: PNG };
    const old = { ...pack, [`${boots}_overlay.png`]: PNG };
    const { bytes } = await upgraded('1.21.4 26.3', pack, { old, now: { ...old, [`${armor}_overlay.png`]: PNG } });
    expect([Math.max(...decodePng(bytes(`${armor}_overlay.png`)).pixels), bytes(`${boots}_overlay.png`)]).toEqual([
      0,
      undefined,
    ]);
  });

  test("each spawn egg is painted from the pack's layers, in the old game's colours", async () => {
    const image = (...pixels) =>
      new PngWriter().add({ width: 2, height: 2, pixels: Uint32Array.from(pixels) }).finish();
    const [shell, spots, egg] = ['spawn_egg', 'spawn_egg_overlay', 'pig_spawn_egg'].map(
      (name) => `textures/item/${name}.png`,
    );
    const tints = [{ value: 0xff8000 }, { value: -0xffff01 }];
    const old = { [shell]: PNG, [spots]: image(0, 0xffffffff, 0, 0), 'items/pig_spawn_egg.json': { model: { tints } } };
    const { paths, bytes } = await upgraded(
      '1.21.4 26.3',
      { [shell]: image(0xff808080, 0xff808080, 0, 0) },
      { old, now: { [egg]: PNG } },
    );
    expect([paths, [...decodePng(bytes(egg)).pixels]]).toEqual([[egg], [0xff004080, 0xffff0000, 0, 0]]);
  });

  test.each([
    ['1.21.4', 'item/spawn_egg', 'item/pig_spawn_egg'],
    ['1.20.1', 'gui/widgets', 'gui/sprites/hud/hotbar'],
    ['1.21.4', 'entity/cow/cow', 'entity/cow/cow_temperate'],
  ])("%s's %s, copied for a font, does not replace the new game's art", async (version, name, successor) => {
    const file = `textures/${name}.png`;
    const old = {
      [file]: PNG,
      'textures/item/spawn_egg_overlay.png': PNG,
      'items/pig_spawn_egg.json': { model: { tints: [{ value: 1 }, { value: 2 }] } },
    };
    const pack = { 'font/a.json': { providers: [{ type: 'bitmap', file: `${name}.png` }] } };
    const { paths, listed } = await upgraded(`${version} 26.3`, pack, {
      old,
      now: { [`textures/${successor}.png`]: PNG },
    });
    expect([paths, listed]).toEqual([['font/a.json', file], [`copied ${file}`]]);
  });

  test("a texture gets what the game's .mcmeta has gained, but never its animation", async () => {
    const file = 'textures/block/poppy.png.mcmeta';
    const now = { [file]: { animation: {}, texture: { blur: true, mipmap_strategy: 'strict_cutout' } } };
    const { json } = await upgraded(
      '1.21.4 26.3',
      { 'textures/block/poppy.png': PNG },
      { old: { [file]: { texture: { blur: true } } }, now },
    );
    expect(json(file)).toEqual({ texture: { mipmap_strategy: 'strict_cutout' } });
  });
});

describe('models', () => {
  test("art that the game's trimmed model would cut off is listed", async () => {
    const file = 'textures/block/torch.png';
    const art = (...row) =>
      new PngWriter().add({ width: 2, height: 2, pixels: Uint32Array.of(...row, ...row) }).finish();
    const [narrow, wide] = [art(0xffffffff, 0), art(0xffffffff, 0xffffffff)];
    const model = (uv) => ({ textures: { a: 'block/torch' }, elements: [{ faces: { up: { texture: '#a', uv } } }] });
    const [old, now] = [16, 8].map((right) => ({
      [file]: narrow,
      'models/block/torch.json': model([0, 0, right, 16]),
    }));
    const listedFor = async (pack) => (await upgraded('1.21.1 1.21.4', pack, { old, now })).listed;
    expect(await listedFor({ [file]: wide })).toEqual([`repaint ${file}`]);
    expect(await listedFor({ [file]: narrow })).toEqual([]);
    expect(await listedFor({ ...old, [file]: wide })).toEqual([]);
  });

  test('a model that item_model could name gets a definition', async () => {
    const pack = {
      'my:models/item/base.json': {},
      'my:models/item/tools/wand.json': {
        parent: 'my:item/base',
        overrides: [{ predicate: { custom_model_data: 2 }, model: 'my:item/lit' }],
      },
      'my:models/item/lit.json': { parent: 'my:item/base' },
    };
    const { json, paths } = await upgraded('1.21.2 1.21.4', pack);
    expect(paths.filter((path) => path.includes('items/'))).toEqual(['my:items/tools/wand.json']);
    expect(json('my:items/tools/wand.json').model).toMatchObject({
      entries: [{ threshold: 2, model: { model: 'my:item/lit' } }],
      fallback: { model: 'my:item/tools/wand' },
    });
    expect((await upgraded('1.21.1 1.21.4', pack)).paths).toHaveLength(3);
  });

  test('what an item looks like in a frame, it looks like on a shelf', async () => {
    const choosing = (...whens) => ({
      model: { type: 'select', property: 'display_context', cases: whens.map((when) => ({ when })) },
    });
    const pack = { 'my:items/a.json': choosing('gui', 'fixed'), 'my:items/b.json': choosing(['gui', 'ground']) };
    const { json } = await upgraded('1.21.8 1.21.11', pack);
    expect(json('my:items/a.json')).toEqual(choosing('gui', ['fixed', 'on_shelf']));
    expect(json('my:items/b.json')).toEqual(pack['my:items/b.json']);
    expect((await upgraded('1.21.4 1.21.8', pack)).changes).toHaveLength(1);
  });

  test("overrides become a definition, with the game's tints and special models", async () => {
    const tints = [{ type: 'minecraft:dye', default: 1 }];
    const special = { type: 'minecraft:special', model: { type: 'minecraft:chest' }, transformation: [1] };
    const overrides = [
      { predicate: { custom_model_data: 2 }, model: 'item/big' },
      { predicate: { 'mod:x': 1 }, model: 'item/b' },
    ];
    const names = ['leather_boots', 'chest', 'stone', 'apple'];
    const { json, paths, listed } = await upgraded(
      '1.21.1 26.3',
      {
        'models/item/leather_boots.json': flat('item/a', { overrides }),
        'models/item/big.json': flat('item/a', { display: { gui: { scale: [2, 2, 2] } } }),
        'models/item/chest.json': {
          parent: 'builtin/entity',
          overrides: [{ predicate: { custom_model_data: 1 }, model: 'item/apple' }],
        },
        'models/item/stone.json': flat('item/a'),
        'models/item/apple.json': flat('item/a'),
      },
      {
        old: { ...GENERATED, ...Object.fromEntries(names.map((name) => [`models/item/${name}.json`, {}])) },
        now: {
          ...GENERATED,
          'items/leather_boots.json': { model: plain('item/leather_boots', { tints }) },
          'items/chest.json': { model: { ...special, base: 'item/chest' } },
          'items/stone.json': { model: plain('block/stone') },
          'items/apple.json': { model: plain('item/apple') },
        },
      },
    );
    expect(json('items/leather_boots.json')).toEqual({
      model: {
        type: 'minecraft:range_dispatch',
        property: 'minecraft:custom_model_data',
        entries: [{ threshold: 2, model: plain('item/big', { tints }) }],
        fallback: plain('item/leather_boots', { tints }),
      },
      oversized_in_gui: true,
    });
    expect(json('items/chest.json').model.fallback).toEqual({ ...special, base: 'minecraft:item/chest' });
    expect([json('items/stone.json'), json('models/item/chest.json')]).toEqual([{ model: plain('item/stone') }, {}]);
    expect(paths).not.toContain('items/apple.json');
    expect(listed).toEqual(['override models/item/leather_boots.json']);
  });

  test('a model means to the new version what it meant to the old', async () => {
    const { json } = await upgraded(
      '1.21.1 26.3',
      {
        'models/a.json': flat('item/a', { elements: [box({})] }),
        'models/b.json': { parent: 'a', elements: [] },
        'models/c.json': { elements: [box({ up: { uv: [-1, 0, 16, 17], tintindex: 3 } }, { shade: false })] },
        'blockstates/fern.json': { multipart: [{ when: { a: '!x|y', b: 'z' }, apply: { model: 'c' } }] },
        'atlases/gui.json': '{/* none */ "sources": []}',
      },
      { old: GENERATED, now: GENERATED },
    );
    expect([json('models/a.json'), json('models/b.json')]).toEqual([flat('item/a'), { parent: 'a' }]);
    expect(json('models/c.json').elements[0]).toMatchObject({
      shade_direction_override: 'up',
      faces: { up: { uv: [0, 0, 16, 16], tintindex: 0 } },
    });
    expect(json('blockstates/fern.json').multipart[0].when).toEqual({ AND: [{ a: '!x' }, { a: '!y' }, { b: 'z' }] });
    expect(json('atlases/gui.json')).toEqual({ sources: [] });
  });

  test('no model is left with sprites of both atlases', async () => {
    const two = (a, b) => ({ textures: { a, b }, elements: [box({ up: { texture: '#a' }, down: { texture: '#b' } })] });
    const trims = { type: 'paletted_permutations', textures: ['trims/items/boots_trim'] };
    const { json } = await upgraded('1.21.7 1.21.11', {
      'textures/item/a.png': PNG,
      'atlases/blocks.json': { sources: [trims] },
      'blockstates/stone.json': { variants: { '': { model: 'block' } } },
      'items/stick.json': {
        model: { type: 'composite', models: ['mixed', 'unset', 'pure'].map((name) => plain(name)) },
      },
      'models/block.json': two('item/a', '#a'),
      'models/mixed.json': two('item/a', 'block/b'),
      'models/unset.json': two('item/a', '#missing'),
      'models/pure.json': two('item/a', 'trims/items/boots_trim_ruby'),
    });
    const sprite = 'minecraft:block/item/a';
    expect(['block', 'mixed', 'unset', 'pure'].map((name) => json(`models/${name}.json`).textures.a)).toEqual([
      sprite,
      sprite,
      sprite,
      'item/a',
    ]);
    expect(json('atlases/blocks.json').sources).toEqual([{ type: 'single', resource: 'minecraft:item/a', sprite }]);
    expect(json('atlases/items.json').sources).toEqual([trims]);
  });
});

describe('pack.mcmeta and overlays', () => {
  const loadedBy = async (version, written) =>
    loadPack({ id: '', files: await memoryFiles(written), tree: 'assets', version });

  test('every version from the old to the new takes the result without a word, and only the new applies the overlay', async () => {
    const old = { 'textures/block/gone.png': PNG };
    for (const [at, from] of RELEASES.entries()) {
      for (const [distance, to] of RELEASES.slice(at + 1).entries()) {
        for (const overlay of [false, true]) {
          const result = await upgraded(
            `${from.id} ${to.id}`,
            { 'models/a.json': { textures: { a: 'block/gone' } } },
            { old, overlay },
          );
          for (const version of RELEASES.slice(at, at + distance + 2)) {
            const { info, stacked } = await loadedBy(version, result.written);
            const found = [info.compatibility, stacked.problems, stacked.overlays.includes(result.overlay)];
            expect(found, `${from.id} to ${to.id}, in ${version.id}`).toEqual([
              'compatible',
              [],
              overlay && version === to,
            ]);
          }
        }
      }
    }
  });

  test("the old version's overlays are ported, and one that was made for the new version is left to win", async () => {
    const entries = [
      { directory: 'old', formats: [34, 46] },
      { directory: 'new', formats: [69, 99] },
    ];
    const [lower, upper, handmade] = [png(1), png(2), png(3)];
    const pack = {
      '/pack.mcmeta': {
        pack: { description: 'Mine', pack_format: 34, supported_formats: [18, 46] },
        overlays: { entries },
        credits: 1,
      },
      'textures/block/chain.png': lower,
      'textures/item/chain.png': lower,
      '/old/assets/minecraft/textures/block/chain.png': upper,
      '/new/assets/minecraft/textures/item/iron_chain.png': handmade,
    };
    const ported = await upgraded('1.21.1 26.3', pack);
    expect(ported.bytes('textures/block/iron_chain.png')).toEqual(upper);
    expect(ported.json('/pack.mcmeta')).toMatchObject({
      credits: 1,
      overlays: { entries: [{ directory: 'older_versions' }, { directory: 'new' }] },
    });
    expect((await loadedBy(RELEASES.at(-1), ported.written)).stacked).toMatchObject({
      overlays: ['new'],
      problems: [],
    });

    const both = await upgraded('1.21.1 26.3', pack, { overlay: true });
    expect(both.paths.filter((path) => path.includes('overlay'))).toEqual([
      'overlay_26_3/textures/block/iron_chain.png',
    ]);
    expect([both.bytes('textures/block/chain.png'), both.json('/pack.mcmeta').pack.min_format]).toEqual([lower, 18]);
  });

  test('an overlay for a version in between keeps the later ones', async () => {
    const pack = { 'textures/block/chain.png': PNG, 'textures/block/grass.png': PNG };
    const first = await upgraded('1.20.1 26.3', pack, { overlay: true });
    const again = Object.fromEntries(Array.from(first.written, ([path, bytes]) => [`/${path}`, bytes]));
    const { written } = await upgraded('1.20.1 1.21.4', again, { overlay: true });
    const loaded = await Promise.all(['1.21.4', '26.3'].map((id) => loadedBy(findVersion(id), written)));
    expect(loaded.map(({ stacked }) => [stacked.overlays, stacked.problems])).toEqual([
      [['overlay_1_21_4'], []],
      [['overlay_26_3'], []],
    ]);
  });

  test('a data pack, and an earlier version, are refused', async () => {
    await expect(upgraded('1.20.1 26.3', { '/data/a/function/b.mcfunction': '' })).rejects.toThrow('is a data pack');
    await expect(upgraded('1.21.4 1.20.1', {})).rejects.toThrow('only be ported to a later version');
  });
});
