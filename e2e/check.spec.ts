import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { expect, test } from '@playwright/test';
import { unzipSync, zipSync } from 'fflate';
import { pngOf } from '../src/formats/png/testing/png-of.ts';
import { bytesOf } from '../src/packs/testing/files-of.ts';
import { jarFiles, writeFolder, writeZip } from './support/packs.ts';
import { RESTITCH } from './support/play-process.ts';

const METADATA = { pack: { description: 'A test', min_format: 65, max_format: 999 } };
const PNG = pngOf(16, 16, 0xff336699);

function writePack(name, files) {
  for (const [path, content] of Object.entries({ 'pack.mcmeta': METADATA, ...files })) {
    const target = test.info().outputPath(name, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, bytesOf(content as object));
  }
}

const restitch = (...args) =>
  spawnSync(process.execPath, [RESTITCH, ...args], {
    cwd: test.info().outputPath(),
    encoding: 'utf8',
    env: { ...process.env, HOME: test.info().outputPath('home'), XDG_DATA_HOME: '' },
  });

function check(...args) {
  const { status, stdout } = restitch('check', ...args, '--format', 'json');
  const { problems } = JSON.parse(stdout);
  return { status, problems, outline: problems.map(({ severity, code, path }) => `${severity} ${code} ${path}`) };
}

test('a clean pack passes, and without a jar what the game may have is not called missing', () => {
  writePack('look', {
    'assets/minecraft/models/block/stone.json': { parent: 'block/cube_all', textures: { all: 'block/dried_kelp_top' } },
    'assets/minecraft/models/block/dirt.json': { parent: 'block/dried_kelp_block' },
  });
  writePack('rules', {
    'pack.mcmeta': { pack: { ...METADATA.pack, min_format: 82 } },
    'data/mine/tags/block/soft.json': { values: ['#minecraft:logs', '#minecraft:sand'] },
    'data/mine/function/a.mcfunction': 'execute if block ~ ~ ~ #mine:soft if block ~ ~ ~ #minecraft:wool run say hi',
  });
  expect(check('look', 'rules')).toMatchObject({ status: 0, problems: [] });
});

test('faults of both kinds of pack come with their lines, hints and traces, beside a fatal one', () => {
  writePack('mine', {
    'pack.mcmeta': { pack: { ...METADATA.pack, min_format: 82 } },
    'assets/minecraft/textures/colormap/grass.png': 'not a picture',
    'assets/minecraft/models/block/stone.json': { parent: 'block/cube_all', textures: { all: 'mine:block/rokc' } },
    'assets/mine/textures/block/rock.png': PNG,
    'assets/mine/textures/item/ruby.png': PNG,
    'assets/mine/items/ruby.json': { model: { type: 'model', model: 'mine:item/ruby' } },
    'assets/mine/models/item/ruby.json': { parent: 'item/generated', textures: { layer0: 'mine:item/ruby' } },
    'data/mine/function/a.mcfunction': 'say hi\nsya hi',
  });
  const { status, problems, outline } = check('mine', '--unused');
  expect(status).toBe(1);
  expect(outline).toEqual([
    'fatal image/not-png assets/minecraft/textures/colormap/grass.png',
    'error model/missing-texture assets/minecraft/models/block/stone.json',
    'error function/syntax data/mine/function/a.mcfunction',
    'info file/unused assets/mine/textures/block/rock.png',
  ]);
  expect(problems[1]).toMatchObject({ pack: 'file/mine', line: 4 });
  expect(problems[1].message).toMatch(/Used by blockstate minecraft:stone → .* Did you mean mine:block\/rock\?$/);
  expect(problems[2].line).toBe(2);
});

const STONE_MODEL = 'assets/minecraft/models/block/stone.json';
const stoneOf = (texture) => ({ [STONE_MODEL]: { parent: 'block/cube_all', textures: { all: texture } } });
const madeFor = (fields, more = {}) => ({ 'pack.mcmeta': { pack: { description: '', ...fields }, ...more } });

test("without a jar, ids are judged by the lists of the pack's own version", () => {
  writePack('old', {
    ...madeFor({ pack_format: 15 }),
    ...stoneOf('block/grass'),
    'assets/minecraft/models/item/stick.json': { parent: 'item/generated', textures: { layer0: 'item/stick' } },
    'assets/minecraft/textures/item/stick.png': PNG,
    'assets/minecraft/blockstates/grass.json': { variants: { '': { model: 'block/grass' } } },
    'assets/minecraft/shaders/core/rendertype_text.fsh': '#version 150\nout vec4 c;\nvoid main() { c = vec4(1); }',
  });
  expect(check('old')).toMatchObject({ status: 0, problems: [] });
  writePack('old', { ...madeFor({ pack_format: 15 }), ...stoneOf('block/short_grass') });
  expect(check('old')).toMatchObject({ status: 1, problems: [{ suggestion: 'minecraft:block/grass' }] });
});

test("without a jar, the game's models and data are judged too, for things that our art lacks", () => {
  writePack('look', {
    ...madeFor({ pack_format: 34, supported_formats: [34, 64] }),
    'assets/minecraft/models/item/bone.json': { parent: 'item/handhold' },
    'assets/minecraft/models/block/sculk_catalyst_bloom.json': { parent: 'block/cube_all', textures: { all: 'a:no' } },
    'assets/minecraft/models/block/sculk_sensor.json': { parent: 'block/cube_all' },
    'assets/minecraft/textures/entity/decorated_pot/decorated_pot_side.png': PNG,
    ...stoneOf('entity/decorated_pot/decorated_pot_side'),
    'assets/minecraft/blockstates/grass.json': { variants: { '': { model: 'block/stone' } } },
  });
  writePack('rules', {
    ...madeFor({ pack_format: 48, supported_formats: [48, 81] }),
    'data/mine/tags/block/soft.json': { values: ['#minecraft:logs'] },
    'data/mine/function/a.mcfunction': 'clear @s #minecraft:planks\nclear @s #minecraft:plank',
  });
  const { problems } = check('look', 'rules', '--version', '1.21.1,1.21.8');
  expect(problems.map(({ path, line, versions }) => `${basename(path)}:${line} ${versions.length}`).sort()).toEqual([
    'a.mcfunction:2 2',
    'bone.json:2 2',
    'grass.json:undefined 2',
    'sculk_catalyst_bloom.json:4 2',
  ]);
});

test('several versions make one table, and a baseline excuses only what it has', () => {
  const metadata = madeFor({ pack_format: 64, supported_formats: [64, 69], min_format: 64, max_format: 69 });
  writePack('my pack', { ...metadata, ...stoneOf('block/chain') });
  const { status, stdout } = restitch('check', 'my pack', '--version', 'declared');
  expect(status).toBe(1);
  expect(stdout).toMatch(/\n1\.21\.7 +1\.21\.9 +Problem\n- +error +model\/missing-texture .*\npasses +FAILS\n/);
  expect(restitch('check', 'my pack', '--version', '1.21.9..1.21.9').stdout).not.toContain('FAILS');

  const { problems } = check('my pack', '--version', '1.21.8..1.21.9');
  writeFileSync(test.info().outputPath('known.json'), JSON.stringify({ problems }));
  writePack('my pack', {
    ...metadata,
    [STONE_MODEL]: `\n\n${JSON.stringify(stoneOf('block/chain')[STONE_MODEL])}`,
    'assets/minecraft/sounds/a.ogg': 'junk',
  });
  const sarif = restitch('check', 'my pack', '--version', '1.21.9', '--baseline', 'known.json', '--format', 'sarif');
  const results = JSON.parse(sarif.stdout).runs[0].results.map(({ baselineState, locations: [{ physicalLocation }] }) =>
    [baselineState, physicalLocation.artifactLocation.uri, physicalLocation.region.startLine].join(' '),
  );
  expect([sarif.status, ...results.sort()]).toEqual([
    1,
    'new my%20pack/assets/minecraft/sounds/a.ogg 1',
    `unchanged my%20pack/${STONE_MODEL} 3`,
  ]);
  rmSync(test.info().outputPath('my pack/assets/minecraft/sounds'), { recursive: true });
  expect(restitch('check', 'my pack', '--version', '1.21.9', '--baseline', 'known.json')).toMatchObject({
    status: 0,
    stdout: 'No problems, besides 1 in the baseline.\n',
  });
});

test('a file that another declared version uses is not unused', () => {
  const overlays = { entries: [{ directory: 'old', formats: [15, 34] }] };
  const textures = ['mine/textures/block/a', 'mine/textures/block/spare', 'minecraft/textures/block/grass'];
  writePack('wide', {
    ...madeFor({ pack_format: 15, supported_formats: [15, 46] }, { overlays }),
    ...Object.fromEntries(textures.map((path) => [`assets/${path}.png`, PNG])),
    [`old/${STONE_MODEL}`]: stoneOf('mine:block/a')[STONE_MODEL],
    'assets/minecraft/models/item/stick.json': { overrides: [{ predicate: {}, model: 'mine:item/wand' }] },
    'assets/mine/models/item/wand.json': {},
  });
  expect(check('wide', '--unused').outline.filter((line) => line.includes('unused'))).toEqual([
    'info file/unused assets/mine/textures/block/spare.png',
  ]);
});

test("a bare --minecraft follows a loader's profile, and no jar is used unasked", () => {
  const game = test.info().outputPath('home/.minecraft');
  const own = { 'assets/minecraft/textures/block/only_here.png': PNG };
  writeZip(`${game}/versions/26.1/26.1.jar`, jarFiles({ id: '26.1', resource: 84 }, own));
  writeFolder(game, {
    'versions/fabric/fabric.jar': '',
    'versions/fabric/fabric.json': { inheritsFrom: '26.1' },
    'launcher_profiles.json': { profiles: { a: { lastVersionId: 'fabric', lastUsed: '2026-01-01T00:00:00Z' } } },
  });
  writePack('mine', stoneOf('block/only_here'));
  expect(check('mine').status).toBe(1);
  expect(restitch('check', 'mine', '--minecraft')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('26.1.jar'),
  });
});

test("a pack's text stays text in a terminal and in annotations", () => {
  writePack('mine', { 'assets/mine/textures/A,%\x1b[2J\n::error::##[group].png': PNG });
  const text = restitch('check', 'mine').stdout;
  const lines = restitch('check', 'mine', '--format', 'github').stdout.trimEnd().split('\n');
  expect(text).toContain('A,%\\x1b[2J\\x0a::error::##\\x5bgroup].png');
  expect(lines).toHaveLength(2);
  expect(lines[0]).toMatch(
    /^::warning file=mine\/assets\/mine\/textures\/A%2C%25\\x1b[^:,]*,title=pack\/illegal-file-name::/,
  );
});

test('wrong use exits with 2, and a file that is no pack with 1', () => {
  writePack('mine', {});
  for (const args of [
    [],
    ['absent'],
    ['mine', '--format', 'xml'],
    ['mine', '--version', '9'],
    ['mine', '--base', 'mine'],
    ['mine', '--what'],
    ['mine', '--baseline', 'mine/pack.mcmeta'],
    ['mine', '--minecraft'],
    ['--minecraft', 'mine'],
  ]) {
    expect(restitch('check', ...args), args.join(' ')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/^restitch: /),
    });
  }
  writeFileSync(test.info().outputPath('bad.zip'), 'Not an archive at all.');
  expect(check('bad.zip')).toMatchObject({
    status: 1,
    problems: [{ pack: 'file/bad.zip', code: 'pack/not-an-archive' }],
  });
});

test('export writes a clean archive, the same from a folder and from a .zpak, or a flattened stack', () => {
  const [stone, lang] = ['assets/minecraft/textures/block/stone.png', 'assets/minecraft/lang/en_us.json'];
  writePack('low', {
    [stone]: PNG,
    [lang]: { a: 'low', b: 'low' },
    'assets/minecraft/Bad Name.png': PNG,
    'assets/minecraft/a.psd': 'x',
  });
  writePack('high', { [lang]: { b: 'high' } });
  function exported(...packs) {
    const { stdout } = restitch('export', ...packs, '-o', 'out.zip');
    const bytes = readFileSync(test.info().outputPath('out.zip'));
    expect(stdout).toBe(`${createHash('sha1').update(bytes).digest('hex')}\n`);
    return { sha1: stdout, files: unzipSync(bytes) };
  }
  const { sha1, files } = exported('low');
  expect(Object.keys(files).sort()).toEqual([lang, stone, 'pack.mcmeta']);
  expect(restitch('export', 'low', '-o', 'low.zpak').status).toBe(0);
  expect(exported('low.zpak').sha1).toBe(sha1);
  expect(JSON.parse(Buffer.from(exported('low', 'high').files[lang]).toString())).toEqual({ a: 'low', b: 'high' });
  expect(check('out.zip')).toMatchObject({ status: 0, problems: [] });
});

test('export replaces no input and no file of another kind, and never packs its output', () => {
  const at = (path) => test.info().outputPath(path);
  const [font, inner] = ['mine/assets/mine/font/glyphs.zip', 'mine/assets/mine/out.zip'];
  writePack('mine', { 'assets/mine/font/glyphs.zip': zipSync({ 'a.hex': bytesOf('') }), '.git/HEAD': '' });
  expect(restitch('export', 'mine', '-o', 'a.zip').stderr).toContain('Left out: .git/ (hidden)');
  symlinkSync(at(''), at('link'));
  writeFileSync(at('notes.zip'), 'notes');
  for (const [args, cause] of [
    [['a.zip', '-o', 'link/a.zip'], 'is the input'],
    [['mine', '--base', 'link/a.zip', '--force', '-o', 'a.zip'], 'is the input'],
    [['mine', '-o', 'notes.zip'], 'is no zip'],
    [['mine', '-o', font], 'not an earlier export'],
  ] as const) {
    const before = readFileSync(at(args.at(-1)));
    expect(restitch('export', ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    expect(readFileSync(at(args.at(-1)))).toEqual(before);
  }
  const { stdout } = restitch('export', 'mine', '-o', 'notes.zip', '--force');
  expect(restitch('export', 'mine', '-o', inner)).toMatchObject({ status: 0, stdout });
  expect(restitch('export', 'mine', '-o', `link/${inner}`)).toMatchObject({
    stdout,
    stderr: expect.stringContaining('Left out: assets/mine/out.zip (it is the output)'),
  });
  expect(restitch('export', 'a.zip', 'mine', '-o', inner).status).toBe(0);
  expect(Object.keys(unzipSync(readFileSync(at(inner))))).toEqual(['assets/mine/font/glyphs.zip', 'pack.mcmeta']);
});
