// Bad input, through `restitch check` in a process whose time and memory are capped.
import { spawnSync } from 'node:child_process';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { constants, deflateRawSync } from 'node:zlib';
import { folderFiles } from '../src/node/pack-folder.ts';
import { zipOf } from '../src/packs/testing/zip-of.ts';
import { archiveOf } from '../src/zpak/testing/archives.ts';
import { expect, test } from './support/fixtures.ts';
import { mcmeta, STONE, solid, writeFolder, writeZip } from './support/packs.ts';
import { RESTITCH } from './support/play-process.ts';

const MiB = 2 ** 20;
const CAPS = { heapMiB: 192, residentMiB: 480, ms: 60_000 };
/** Buffers lie outside the heap, so the process also tells its peak size. */
const TELL_PEAK = 'data:text/javascript,process.on("exit",()=>console.error("peak "+process.resourceUsage().maxRSS))';
const at = (path) => `assets/minecraft/${path}`;

/** Each problem as 'file:line code: message'. */
function check(...packs) {
  const node = [`--max-old-space-size=${CAPS.heapMiB}`, '--import', TELL_PEAK];
  const { signal, stdout, stderr } = spawnSync(
    process.execPath,
    [...node, RESTITCH, 'check', ...packs, '--format', 'json'],
    { encoding: 'utf8', timeout: CAPS.ms },
  );
  expect({ signal, stderr }).toEqual({ signal: null, stderr: expect.stringMatching(/peak \d+\n$/) });
  expect(Number(/(\d+)\n$/.exec(stderr)[1]) / 1024).toBeLessThan(CAPS.residentMiB);
  return JSON.parse(stdout).problems.map(
    ({ pack, path, line, code, message }) =>
      `${(path || pack).split('/').at(-1)}${line ? `:${line}` : ''} ${code}: ${message}`,
  );
}

function expectProblems(found, patterns) {
  expect(found).toEqual(expect.arrayContaining(patterns.map((pattern) => expect.stringMatching(pattern))));
}

/** A raw deflate stream of so many MiB of zeros, in a thousandth of that. */
function zeros(count) {
  const block = deflateRawSync(Buffer.alloc(MiB), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([...Array(count).fill(block), deflateRawSync('')]);
}

/** A zip of deflate streams, each of which claims to hold `size` bytes. */
function writeStreams(path, streams, size) {
  const files = { 'pack.mcmeta': deflateRawSync(mcmeta()), ...streams };
  return writeZip(path, files, { stored: true, claims: { method: 8, size } });
}

function pngClaiming(width, height) {
  const png = Buffer.from(solid('#ff0000'));
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

test('too many entries are refused by the header', async ({ temp }) => {
  const zip = Buffer.from(zipOf({ 'pack.mcmeta': mcmeta() }, { zip64: true }));
  zip.writeUInt32LE(1_000_001, zip.indexOf('PK\x06\x06') + 32);
  const zpak = Buffer.from(await archiveOf({ 'pack.mcmeta': mcmeta() }));
  zpak.writeUInt32LE(1_000_001, 8);
  writeFolder(temp(), { 'a.zip': zip, 'a.zpak': zpak });
  expectProblems(check(temp('a.zip'), temp('a.zpak')), [
    /^a.zip pack\/too-many-files: .*1,000,000/,
    /^a.zpak zpak\/limit: .*1,000,000/,
  ]);
});

test('a file past its limit is refused, whatever size its zip claims', ({ temp }) => {
  const folder = writeFolder(temp('sparse'), { 'pack.mcmeta': mcmeta(), [STONE]: '', [at('sounds.json')]: '' });
  truncateSync(join(folder, STONE), 513 * MiB);
  truncateSync(join(folder, at('sounds.json')), 65 * MiB);
  const honest = writeStreams(temp('honest.zip'), { [at('textures/block/dirt.png')]: zeros(600) }, 600 * MiB);
  const endless = { [at('textures/block/sand.png')]: zeros(8000), [at('models/block/sand.json')]: zeros(500) };
  expectProblems(check(folder, honest, writeStreams(temp('lying.zip'), endless, 100)), [
    /^stone.png file\/too-large: .*512 MiB/,
    /^sounds.json json\/too-large: .*64 MiB/,
    /^dirt.png file\/too-large: .*512 MiB/,
    /^sand.png file\/too-large: .*512 MiB/,
    /^sand.json json\/too-large: .*64 MiB/,
  ]);
});

test('streams without end inside a structure and a font are refused, and a PNG is read only as far as its pixels', ({
  temp,
}) => {
  const data = Buffer.concat([Buffer.of(0x78, 0x9c), zeros(2000)]);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length);
  const small = solid('#ff0000');
  const chunks = [small.subarray(0, 33), length, Buffer.from('IDAT'), data, Buffer.alloc(4), small.subarray(-12)];
  const folder = writeFolder(temp('nested'), {
    'pack.mcmeta': mcmeta(),
    [STONE]: Buffer.concat(chunks),
    'data/a/structure/house.nbt': Buffer.concat([
      Buffer.of(31, 139, 8, 0, 0, 0, 0, 0, 0, 0),
      zeros(2000),
      length,
      length,
    ]),
    [at('font/endless.json')]: { providers: [{ type: 'unihex', hex_file: 'font/hex.zip' }] },
    [at('font/hex.zip')]: zipOf({ 'a.hex': zeros(2000) }, { stored: true, claims: { method: 8, size: 100 } }),
  });
  expectProblems(check(folder), [/^hex.zip file\/too-large: .*512 MiB/, /^house.nbt structure\/invalid: .*64 MiB/]);
});

test('images are judged by their headers, alone and together', ({ temp }) => {
  const large = Array.from({ length: 33 }, (_, n) => [at(`textures/block/${n}.png`), pngClaiming(16_384, 8192)]);
  const folder = writeFolder(temp('images'), {
    'pack.mcmeta': mcmeta(),
    [at('textures/colormap/grass.png')]: pngClaiming(2 ** 31 - 1, 2 ** 31 - 1),
    [at('textures/item/stick.png')]: pngClaiming(16_384, 8193),
    ...Object.fromEntries(large),
  });
  expectProblems(check(folder), [/^grass.png .*134,217,728 pixels/, /^\d.png atlas\/too-many-pixels: .*4,294,967,296/]);
});

test('deep nesting, cycles and a runaway regex end, and are named', ({ temp }) => {
  const deep = `{"a":${'['.repeat(1_000_000)}`;
  const folder = writeFolder(temp('tangled'), {
    'pack.mcmeta': mcmeta({ filter: { block: [{ path: '(.*)*(.*)*(.*)*!' }] } }),
    [at('models/block/dirt.json')]: deep,
    [at('lang/en_us.json')]: deep,
    [at('models/block/stone.json')]: { parent: 'block/sand' },
    [at('models/block/sand.json')]: { parent: 'block/stone' },
    [at('models/block/gravel.json')]: { parent: 'block/cube_all', textures: { all: '#a', a: '#all' } },
    'data/a/function/deep.mcfunction': `summon pig ~ ~ ~ ${deep}`,
    'data/a/function/long.mcfunction': `${'execute as @s run '.repeat(50_000)}say hi`,
  });
  expectProblems(check(folder), [
    /^pack.mcmeta:1 pack\/filter-runaway/,
    /^dirt.json:1 json\/too-deep: .*256/,
    /^en_us.json:1 json\/too-deep: .*256/,
    /^s\w+.json:2 model\/parent-cycle/,
    /^gravel.json:5 model\/unresolved-variable: .*leads back to itself/,
    /^deep.mcfunction:1 function\/syntax: .*512 deep/,
  ]);
});

test('every text file of the built-in pack gives the same result with a BOM and CRLF', ({ temp }) => {
  const art = fileURLToPath(new URL('../packs/vanilla', import.meta.url));
  const texts = folderFiles(art).filter(({ path }) => /\.(json|mcmeta|mcfunction|txt|glsl|[fv]sh)$/.test(path));
  const savedBy = (name, save) => {
    const files = texts.map(({ path }) => [path, save(readFileSync(join(art, path), 'utf8'))]);
    return writeZip(temp(name, 'Été 日本.zip'), Object.fromEntries(files), { stored: true });
  };
  expect(texts.length).toBeGreaterThan(3000);
  const windows = savedBy('windows', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
  expect(check(windows)).toEqual(check(savedBy('clean', (text) => text)));
});

test('UTF-16, a comment and a trailing comma are named, with their lines', ({ temp }) => {
  const folder = writeFolder(temp('typed'), {
    'pack.mcmeta': mcmeta(),
    [at('models/block/dirt.json')]: Buffer.from('\ufeff{}', 'utf16le'),
    [at('models/block/sand.json')]: '{\r\n\r\n// mine\r\n}',
    [at('blockstates/stone.json')]: '{"variants": {\n"": {"model": "block/stone"},\n}}',
    [at('texts/splashes.txt')]: Buffer.from('\ufeffHi', 'utf16le'),
    'data/a/function/wide.mcfunction': Buffer.from('\ufeffsay hi', 'utf16le'),
  });
  expectProblems(check(folder), [
    /^dirt.json:1 json\/encoding: .*UTF-16/,
    /^sand.json:3 json\/comment/,
    /^stone.json:2 json\/trailing-comma/,
    /^splashes.txt:1 .*UTF-16/,
    /^wide.mcfunction:1 .*UTF-16/,
  ]);
});

test('font sheets are added up by their headers', ({ temp }) => {
  const names = Array.from({ length: 5 }, (_, n) => `font/${n}.png`);
  const providers = names.map((file) => ({ type: 'bitmap', file, ascent: 7, chars: ['a'] }));
  const sheets = Object.fromEntries(names.map((name) => [at(`textures/${name}`), pngClaiming(16_384, 8192)]));
  const folder = writeFolder(temp('sheets'), {
    'pack.mcmeta': mcmeta(),
    [at('font/big.json')]: { providers },
    ...sheets,
  });
  expectProblems(check(folder), [/^\d.png font\/too-many-pixels: .*536,870,912/]);
});

test('large JSON files of many shapes end, with their faults', ({ temp }) => {
  const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
  const elements = many(20_000, (n) => ({ from: [0, 0, 0], to: [1, 1, 1], faces: { up: { texture: `#t${n}` } } }));
  const textures = Object.fromEntries(many(20_000, (n) => [`t${n}`, `#t${n + 1}`]));
  const checkOne = (name, path, content) =>
    check(writeFolder(temp(name), { 'pack.mcmeta': mcmeta(), [path]: content }));

  const chained = JSON.stringify({ textures: { ...textures, t20000: 'a:none' }, elements });
  expectProblems(checkOne('chain', at('models/block/stone.json'), chained), [/^stone.json:1 model\/missing-texture/]);
  const list = `{"notes": [${'0,'.repeat(3_000_000)}0],\n"parent": "a:none"}`;
  expectProblems(checkOne('list', at('models/block/dirt.json'), list), [/^dirt.json:2 model\/missing-parent/]);
  const text = `{a: "${'\\n'.repeat(8_000_000)}",\nb: []}`;
  expectProblems(checkOne('text', at('lang/en_us.json'), text), [/^en_us.json:2 language\/invalid/]);
  const values = many(3000, (n) => `#minecraft:tag${n}`);
  const told = checkOne('tags', 'data/a/tags/block/wide.json', { values }).filter((each) => /^wide/.test(each));
  expect(told).toEqual([expect.stringMatching(/tag\/missing-value.* and 2999 more/)]);
});
