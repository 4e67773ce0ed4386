import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { headerChunk, pngOf, pngOfChunks } from '../../formats/png/testing/png-of.ts';
import { inlineRunner, TaskTimeoutError } from '../../reload/tasks.ts';
import { BLOCKS_ATLAS, MISSING_SPRITE, PENDING_STITCH, spriteRect } from './atlas.ts';
import { atlasesListener } from './listener.ts';
import { cellImage } from './packed-rows.ts';
import { atlasTasks } from './tasks.ts';
import { reloader } from './testing/reloader.ts';

const [RED, GREEN, BLUE] = [0xff0000ff, 0xff00ff00, 0xffff0000];
const A = 'minecraft:block/a';
const A_PNG = 'textures/block/a.png';
const tile = (color) => pngOf(16, 16, color);
const tiles = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`textures/block/${at}.png`, tile(RED)]));
const sources = (...list) => ({ 'atlases/blocks.json': { sources: list } });
const BASE = sources({ type: 'directory', source: 'block', prefix: 'block/' });

function blocksReloader(settings, runner) {
  const reload = reloader(atlasesListener, settings, runner);
  return async (...packs) => {
    const result = await reload(BASE, ...packs);
    return { ...result, ...result.value?.[BLOCKS_ATLAS] };
  };
}
const load = (...packs) => blocksReloader()(...packs);
const animated = (width, height, animation) =>
  load({ [A_PNG]: pngOf(width, height, (_, y) => (y < 16 ? RED : GREEN)), [`${A_PNG}.mcmeta`]: { animation } });

describe('animation', () => {
  test.each([
    [16, 64, undefined, [16, 64, undefined]],
    [64, 16, {}, [16, 16, 4]],
    [16, 64, { width: 16 }, [16, 64, undefined]],
    [16, 64, { height: 8 }, [16, 8, 8]],
    [32, 32, { width: 16, height: 16 }, [16, 16, 4]],
    [16, 32, { frames: [0, 2, { index: 1, time: 3 }] }, [16, 16, 2]],
  ])('%i×%i with %j', async (width, height, section, expected) => {
    const { shape, animation } = (await animated(width, height, section)).sprites.get(A);
    expect([shape.width, shape.height, animation?.frames.length]).toEqual(expected);
  });

  test.each([
    [40, {}, 'animation/frame-size'],
    [32, { frametime: 0.5 }, 'texture/invalid-metadata'],
    [32, { frametime: '8' }, 'texture/invalid-metadata'],
    [32, { frames: [-1, 0] }, 'texture/invalid-metadata'],
    [32, [], 'texture/invalid-metadata'],
  ])('16×%i with %j loses the sprite', async (height, section, code) => {
    const { sprites, problems } = await animated(16, height, section);
    expect(sprites.has(A)).toBe(false);
    expect(problems).toMatchObject([{ code, pack: 'pack1', path: `assets/minecraft/${A_PNG}.mcmeta` }]);
  });

  test('one frame of several is shown, with an error', async () => {
    const { sprites, codes } = await animated(16, 32, { frames: [1] });
    expect([...cellImage(sprites.get(A), 0).pixels]).toEqual(Array(256).fill(GREEN));
    expect(codes).toEqual(['animation/too-few-frames']);
  });

  test('a BOM, CRLF and a stray brace pass, and times truncate', async () => {
    const text = '\ufeff{\r\n"animation": {"frametime": 2.9}}}\r\n';
    const { sprites } = await load({ [A_PNG]: pngOf(16, 32, RED), [`${A_PNG}.mcmeta`]: text });
    expect(sprites.get(A).animation.frames.map(({ time }) => time)).toEqual([2, 2]);
  });
});

describe('sources', () => {
  test('run in order over the stack; filters are unanchored; a broken copy is skipped', async () => {
    const { sprites, problems } = await load(
      { [A_PNG]: tile(RED), 'textures/block/deep/stone.png': tile(RED), 'textures/x.png': tile(BLUE) },
      sources({ type: 'filter', pattern: {} }, { type: 'single', resource: 'Bad' }),
      sources(
        { type: 'minecraft:single', resource: 'x', sprite: 'block/a' },
        { type: 'single', resource: 'absent', sprite: 'block/a' },
        { type: 'filter', pattern: { path: 'ton' } },
      ),
    );
    expect([...sprites.keys()]).toEqual([A, MISSING_SPRITE]);
    expect(cellImage(sprites.get(A), 0).pixels[0]).toBe(BLUE);
    expect(problems).toMatchObject([
      { code: 'atlas/invalid-definition', pack: 'pack2', line: 9 },
      { code: 'atlas/missing-texture', pack: 'pack3', line: 8 },
    ]);
  });

  test('sources that multiply stop at a limit, and those that cost nothing still run', async () => {
    const tiles = Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`textures/many/${n}.png`, '']));
    const many = (count, source) => Array.from({ length: count }, (_, n) => source(n));
    const directory = (n) => ({ type: 'directory', source: 'many', prefix: `${n}/` });
    const clear = { type: 'filter', pattern: {} };
    const single = { type: 'single', resource: 'block/a' };
    const wide = await load({ ...tiles, [A_PNG]: tile(RED), ...sources(...many(500, directory), clear, single) });
    expect([wide.sprites.has(A), wide.codes]).toEqual([true, ['atlas/too-many-sprites']]);

    let tested = 0;
    const matchIds = ({ ids }) => {
      tested += ids.length;
      return '';
    };
    const reload = blocksReloader({}, inlineRunner({ ...atlasTasks, matchIds }));
    const costOf = async (count) => {
      tested = 0;
      const list = sources(directory(0), ...many(count, () => clear), single);
      const { sprites, codes } = await reload({ ...tiles, [A_PNG]: tile(RED), ...list });
      expect([sprites.has(A), codes.includes('atlas/too-much-work')]).toEqual([true, true]);
      return tested;
    };
    expect(await costOf(12_000)).toBe(await costOf(11_000));
  }, 60_000);

  test('a filter that runs out of time is skipped', async () => {
    const run = (name, input, options) =>
      options?.timeoutMs ? Promise.reject(new TaskTimeoutError()) : inlineRunner(atlasTasks).run(name, input);
    const reload = blocksReloader({}, { run });
    const { sprites, codes } = await reload({ [A_PNG]: tile(RED), ...sources({ type: 'filter', pattern: {} }) });
    expect([sprites.has(A), codes]).toEqual([true, ['atlas/filter-too-slow']]);
  });

  test('unstitch scales by the divisors, and a bad region is the checker', async () => {
    const regions = [1, 2].map((x) => ({ sprite: `r${x}`, x, y: 0, width: 1, height: 1 }));
    const { sprites, codes } = await load({
      'textures/x.png': pngOf(32, 16, (x) => (x < 16 ? RED : GREEN)),
      ...sources({ type: 'unstitch', resource: 'x', divisor_x: 2, regions }),
    });
    expect([...cellImage(sprites.get('minecraft:r1'), 0).pixels]).toEqual(Array(256).fill(GREEN));
    expect(cellImage(sprites.get('minecraft:r2'), 0).pixels).toEqual(cellImage(sprites.get(MISSING_SPRITE), 0).pixels);
    expect(codes).toEqual(['atlas/bad-region']);
  });

  test('permutations recolour, and lose the sprites of an absent or ill-sized palette', async () => {
    const permutations = { ok: 'ok', short: 'short', old: 'old' };
    const { sprites, codes } = await load({
      'textures/x.png': tile((x) => [0x800000ff, GREEN, 0x000000ff][x % 3]),
      'textures/palettes/key.png': pngOf(2, 1, (x) => [RED, 0x0000ff00][x]),
      'textures/palettes/ok.png': pngOf(1, 2, 0x80ff0000),
      'textures/palettes/short.png': pngOf(1, 1, BLUE),
      'textures/old.png': pngOf(2, 1, BLUE),
      ...sources({ type: 'paletted_permutations', textures: ['x'], palette_key: 'key', permutations }),
    });
    expect([...sprites.keys()]).toEqual(['minecraft:x_ok', MISSING_SPRITE]);
    expect([...cellImage(sprites.get('minecraft:x_ok'), 0).pixels.subarray(0, 3)]).toEqual([
      0x40ff0000,
      GREEN,
      0x000000ff,
    ]);
    expect(codes).toEqual(['atlas/missing-palette', 'atlas/palette-length']);
  });

  test("a palette of the game's that is named as before 26.3 is told its new id", async () => {
    const permutations = { gold: 'trims/color_palettes/gold' };
    const { problems } = await load({
      'textures/x.png': tile(RED),
      'textures/palettes/key.png': pngOf(1, 1, RED),
      'textures/palettes/trim/gold.png': pngOf(1, 1, BLUE),
      ...sources({ type: 'paletted_permutations', textures: ['x'], palette_key: 'key', permutations }),
    });
    expect(problems[0].message).toContain('Since 26.3 its id is minecraft:trim/gold.');
  });
});

test.each([
  [
    4,
    { type: 'nine_slice', width: 9, height: 9, border: { left: 4, top: 4, right: 4, bottom: 4 }, stretchInner: false },
  ],
  [{ left: 4, top: 0, right: 5, bottom: 0 }, undefined],
])('a nine-slice border of %j', async (border, expected) => {
  const { value } = await load({
    'atlases/gui.json': { sources: [{ type: 'single', resource: 'x' }] },
    'textures/x.png': tile(RED),
    'textures/x.png.mcmeta': { gui: { scaling: { type: 'nine_slice', width: 9, height: 9, border } } },
  });
  expect(value['minecraft:gui'].sprites.get('minecraft:x')?.scaling).toEqual(expected);
});

describe('size', () => {
  test.each([
    [24, 24, 3],
    [18, 18, 1],
    [17, 16, 0],
  ])('a sprite of %i×%i limits the mip level to %i, and is named', async (width, height, level) => {
    const { layout, problems } = await load({ [A_PNG]: pngOf(width, height, RED) });
    expect(layout.mipLevel).toBe(level);
    expect(problems).toMatchObject([{ code: 'atlas/mip-level', path: `assets/minecraft/${A_PNG}` }]);
  });

  test('overflow takes more pages, and slots and their padding never overlap', async () => {
    const sizes = Array.from({ length: 120 }, (_, at) => [16 << (at % 3), 16 << (at % 2)]).concat([[256, 16]]);
    const files = Object.fromEntries(sizes.map((size, at) => [`textures/block/${at}.png`, pngOf(...size, RED)]));
    const { layout, codes } = await blocksReloader({ maxPageSize: 256 })(files);
    expect([layout.pages > 1, layout.slots.size, codes]).toEqual([true, 121, ['atlas/sprite-too-large']]);
    const cells = [];
    for (const { page, x, y, width, height } of layout.slots.values()) {
      expect([Math.min(x, y) >= 16, Math.max(x + width, y + height) <= 240]).toEqual([true, true]);
      for (let u = x - 16; u < x + width + 16; u += 16) {
        for (let v = y - 16; v < y + height + 16; v += 16) cells.push(`${[page, u, v]}`);
      }
    }
    expect(new Set(cells).size).toBe(cells.length);
  });

  test.each([
    [64, 4, 0, 4 / 256],
    [75, 4, 16, 0],
    [75, 0, 1, 0],
  ])(
    'in format %i with %i mip levels, the padding is %i and UVs shrink by %f',
    async (resourceFormat, mipLevels, padding, shrink) => {
      const { layout } = await blocksReloader({ resourceFormat, mipLevels })({ ...tiles(130), [A_PNG]: tile(RED) });
      expect([layout.padding, spriteRect(layout, A).shrink]).toEqual([padding, shrink]);
      expect([layout.width, layout.height].map((side) => Math.log2(side) % 1)).toEqual([0, 0]);
    },
  );

  test("UVs shrink by the size of the game's one page, however many there are here", async () => {
    const { layout } = await blocksReloader({ resourceFormat: 64, maxPageSize: 64 })(tiles(130));
    expect([layout.width, layout.shrink]).toEqual([64, 4 / 256]);
  });

  test.each([
    [64, 0x00123456],
    [75, RED & 0xffffff],
  ])('in format %i, a clear texel holds %i at level 0', async (resourceFormat, texel) => {
    const image = pngOf(16, 16, (x) => (x === 0 ? 0x00123456 : RED));
    const { sprites } = await blocksReloader({ resourceFormat })({ [A_PNG]: image });
    expect(cellImage(sprites.get(A), 0, 0).pixels[0]).toBe(texel);
  });

  test('too many pixels fail the reload by their headers, and settle the pending stitch', async () => {
    const header = pngOfChunks([headerChunk(11_000, 11_000)]);
    const result = await load(
      Object.fromEntries(Array.from({ length: 36 }, (_, at) => [`textures/block/${at}.png`, header])),
    );
    expect([result.ok, result.codes]).toEqual([false, ['atlas/too-many-pixels']]);
    await expect(result.shared.get(PENDING_STITCH)[BLOCKS_ATLAS]).rejects.toThrow('4,294,967,296');
  });
});

describe('a warm reload', () => {
  const files = { [A_PNG]: tile(RED), 'textures/block/b.png': tile(RED), 'textures/block/c.png': pngOf(64, 64, RED) };

  test('with a pack turned on or off, redoes only what it overrides', async () => {
    const reload = blocksReloader();
    await reload(files);
    const works = [(await reload(files, { [A_PNG]: tile(GREEN) })).work, (await reload(files)).work];
    expect(works).toMatchObject(Array(2).fill({ filesRead: 1, imagesDecoded: 1 }));
  });

  test('with nothing changed, or a shadowed file, gives the very same value', async () => {
    const reload = blocksReloader();
    const cold = await reload({ [A_PNG]: tile(GREEN) }, files);
    const warm = await reload({ [A_PNG]: tile(BLUE) }, files);
    expect(warm.value).toBe(cold.value);
    expect([cold.work.imagesDecoded, warm.work.filesRead]).toEqual([3, 0]);
  });

  test('after a repaint decodes one image, and keeps layout and shapes', async () => {
    const reload = blocksReloader();
    const cold = await reload(files);
    const warm = await reload({ ...files, [A_PNG]: tile(BLUE) });
    expect(warm.work).toMatchObject({ imagesDecoded: 1, filesRead: 1 });
    expect(warm.sprites.changedSince(cold.sprites)).toEqual([A]);
    expect(warm.layout).toBe(cold.layout);
    expect(warm.sprites.get(A).shape).toBe(cold.sprites.get(A).shape);
    const [before, after] = await Promise.all(
      [cold, warm].map(({ shared }) => shared.get(PENDING_STITCH)[BLOCKS_ATLAS]),
    );
    expect(after).toBe(before);
  });

  test('after a resize or a new sprite moves few others, unless the page grows', async () => {
    const reload = blocksReloader();
    const pack = tiles(1030);
    let { layout: before } = await reload(pack);
    const moved = [];
    for (let at = 0; at < 6; at++) {
      pack[`textures/block/${at % 2 ? at : `new${at}`}.png`] = at % 2 ? pngOf(32, 32, RED) : tile(RED);
      const { layout } = await reload({ ...pack });
      expect(layout.lineage).toBe(before.lineage);
      moved.push(layout.slots.changedSince(before.slots).length);
      before = layout;
    }
    expect(Math.max(...moved)).toBeLessThan(16);
    expect(new Map(before.slots)).toEqual(new Map((await load(pack)).layout.slots));
    expect((await reload({ ...pack, [A_PNG]: pngOf(2048, 16, RED) })).layout.lineage).not.toBe(before.lineage);
  });

  test('equals a cold one after random edits', async () => {
    const images = [undefined, tile(RED), tile(0), pngOf(16, 32, GREEN), pngOf(18, 18, BLUE), 'broken'];
    const options = {
      [A_PNG]: images,
      'textures/block/b.png': images,
      'textures/palettes/p.png': images,
      [`${A_PNG}.mcmeta`]: [undefined, { animation: {} }, { animation: { frames: [1] } }, '{'],
      'atlases/items.json': [undefined, BASE['atlases/blocks.json']],
      'atlases/blocks.json': [
        { type: 'filter', pattern: { path: '/a' } },
        { type: 'unstitch', resource: 'block/b', regions: [{ sprite: 'r', x: 0.5, y: 0, width: 1, height: 1 }] },
        { type: 'paletted_permutations', textures: ['block/a'], palette_key: 'p', permutations: { p: 'p' } },
      ].map((source) => ({ sources: [source] })),
    };
    const edit = fc.constantFrom(...Object.entries(options).flatMap(([path, all]) => all.map((file) => [path, file])));
    const view = ({ sprites, layout, problems }) => [
      new Map(sprites),
      { ...layout, slots: new Map(layout.slots), lineage: undefined },
      problems,
    ];
    const property = fc.asyncProperty(fc.array(edit, { minLength: 12, maxLength: 12 }), async (edits) => {
      const reload = blocksReloader();
      for (let count = 1; count <= edits.length; count++) {
        const pack = Object.fromEntries(
          Object.entries(Object.fromEntries(edits.slice(0, count))).filter(([, file]) => file),
        );
        deepStrictEqual(view(await reload(pack)), view(await load(pack)));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  }, 60_000);
});

test("a pack that lists the base's sprite in a second atlas is the one that is blamed", async () => {
  const reload = reloader(atlasesListener, {}, undefined, 'vanilla');
  const base = { ...BASE, [A_PNG]: tile(RED) };
  const { problems } = await reload(base, { 'atlases/gui.json': BASE['atlases/blocks.json'] });
  expect(problems.filter(({ code }) => code === 'atlas/duplicate-sprite')).toMatchObject([
    { pack: 'pack1', path: 'assets/minecraft/atlases/gui.json' },
  ]);
});
