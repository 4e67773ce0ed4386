import { deflateSync, gzipSync } from 'node:zlib';
import { bytesSource } from '../../../zpak/range-source.ts';
import { parseSnbt } from '../../nbt/parse-snbt.ts';
import { writeNbt } from '../../nbt/write-nbt.ts';
import { listedFolder } from '../save-folder.ts';

// Files of builds, made from the formats' descriptions. A block is [x, y, z, state], and other NBT is SNBT.

/** SNBT with NBT in it: a string is spliced in as text, a list as its items, and bytes or longs as an array. */
export function snbt(parts, ...values) {
  const text = (value) => {
    if (value instanceof Uint8Array) return `[B;${Array.from(value, (byte) => `${(byte << 24) >> 24}b`)}]`;
    if (value instanceof BigInt64Array) return `[L;${Array.from(value, (long) => `${long}L`)}]`;
    return String(value ?? '');
  };
  return parts.map((part, at) => part + text(values[at])).join('');
}

/** SNBT has no empty key, so `_` stands for it. */
function withEmptyKeys(nbt) {
  if (Array.isArray(nbt)) return nbt.map(withEmptyKeys);
  if (!(nbt instanceof Map)) return nbt;
  return new Map([...nbt].map(([key, value]) => [key === '_' ? '' : key, withEmptyKeys(value)]));
}

export const nbtOf = (text) => writeNbt(withEmptyKeys(parseSnbt(text)));
export const fileOf = (text) => new Uint8Array(gzipSync(nbtOf(text)));

export function longsOf(indices, bits, padded) {
  const perLong = Math.floor(64 / bits);
  const longs = new BigInt64Array(Math.ceil(padded ? indices.length / perLong : (indices.length * bits) / 64));
  for (const [cell, index] of indices.entries()) {
    if (index === 0) continue;
    const bit = padded ? 64 * Math.floor(cell / perLong) + bits * (cell % perLong) : cell * bits;
    const shifted = BigInt(index) << BigInt(bit % 64);
    longs[bit >> 6] |= BigInt.asIntN(64, shifted);
    if (shifted >> 64n) longs[(bit >> 6) + 1] |= shifted >> 64n;
  }
  return longs;
}

const bitsOf = (palette, least) => Math.max(least, Math.ceil(Math.log2(palette.length)));
const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);
const varints = (indices) => Uint8Array.from(indices.flatMap(varint));

function cellsOf([width, height, length], blocks) {
  const palette = [...new Set(['air', ...blocks.map((block) => block[3])])];
  const indices = new Array(width * height * length).fill(0);
  for (const [x, y, z, state] of blocks) indices[x + width * (z + length * y)] = palette.indexOf(state);
  return { palette, indices };
}

function entryOf(state, version) {
  const [name, ...pairs] = state.split(/[[,\]]/).filter(Boolean);
  const [id, properties] = version < 5006 ? ['Name', 'Properties'] : ['id', 'properties'];
  if (pairs.length === 0) return `{${version < 5006 ? id : '_'}:"${name}"}`;
  return `{${id}:"${name}",${properties}:{${pairs.map((pair) => pair.replace(/=(.*)/, ':"$1"'))}}}`;
}

/** A block's fifth item is its block entity. An entity is [x, y, z, nbt]. */
export function structureOf({ size, blocks = [], entities = [], version = 4903 }) {
  const palette = [...new Set(blocks.map((block) => block[3]))];
  const listed = blocks.map(
    ([x, y, z, state, nbt]) => `{pos:[${x},${y},${z}],state:${palette.indexOf(state)}${nbt ? `,nbt:${nbt}` : ''}}`,
  );
  return fileOf(`{blocks:[${listed}],palette:[${palette.map((state) => entryOf(state, version))}],size:[${size}],
    entities:[${entities.map(([x, y, z, nbt]) => `{pos:[${x}d,${y}d,${z}d],nbt:${nbt}}`)}],DataVersion:${version}}`);
}

/** `more` are other fields of the schematic, each with a comma before it. */
export function schemOf({ size, blocks = [], blockEntities = [], format = 3, version = 4189, more = '' }) {
  const { palette, indices } = cellsOf(size, blocks);
  const named = palette.map((state, index) => `"${state}":${index}`).reverse();
  const [width, height, length] = size.map((side) => (side << 16) >> 16);
  const head = `Version:${format},DataVersion:${version},Width:${width}s,Height:${height}s,Length:${length}s${more}`;
  const body = snbt`Palette:{${named}},${format < 3 ? 'BlockData' : 'Data'}:${varints(indices)},BlockEntities:[${blockEntities}]`;
  return fileOf(format < 3 ? `{${head},${body}}` : `{Schematic:{${head},Blocks:{${body}}}}`);
}

export function litematicOf({ regions, format = 7, version = 3953 }) {
  const xyz = ([x, y, z]) => `{x:${x},y:${y},z:${z}}`;
  const listed = regions.map(({ position = [0, 0, 0], size, blocks = [], tiles = [], entities = [] }, at) => {
    const { palette, indices } = cellsOf(size.map(Math.abs), blocks);
    return snbt`r${at}:{Position:${xyz(position)},Size:${xyz(size)},TileEntities:[${tiles}],Entities:[${entities}],
      BlockStatePalette:[${palette.map((state) => entryOf(state, version))}],
      BlockStates:${longsOf(indices, bitsOf(palette, 2), false)}}`;
  });
  return fileOf(`{Version:${format},MinecraftDataVersion:${version},Regions:{${listed}}}`);
}

/** Blocks are in the world's coordinates. `sections` has more fields by a section's Y, and `more` those of the chunk. */
export function chunkOf({
  x = 0,
  z = 0,
  blocks = [],
  sections = {},
  version = 4903,
  status = 'minecraft:full',
  more = '',
}) {
  const isOld = version < 2844;
  const ys = new Set([...blocks.map(([, y]) => y >> 4), ...Object.keys(sections).map(Number)]);
  const listed = [...ys].map((y) => {
    const inside = blocks
      .filter((block) => block[1] >> 4 === y)
      .map(([a, b, c, state]) => [a & 15, b & 15, c & 15, state]);
    const { palette, indices } = cellsOf([16, 16, 16], inside);
    const entries = palette.map((state) => entryOf(state, version));
    const longs = longsOf(indices, bitsOf(palette, 4), version >= 2527);
    const states = isOld
      ? snbt`Palette:[${entries}],BlockStates:${longs}`
      : snbt`block_states:{palette:[${entries}]${palette.length > 1 ? snbt`,data:${longs}` : ''}}`;
    return `{Y:${y}b,${states}${sections[y] ? `,${sections[y]}` : ''}}`;
  });
  const fields = `xPos:${x},zPos:${z},Status:"${status}",${isOld ? 'Sections' : 'sections'}:[${listed}]${more}`;
  return nbtOf(`{DataVersion:${version},${isOld ? `Level:{${fields}}` : fields}}`);
}

/** One stored block of a stream as lz4-java writes it, or a packed one if `size` is given. */
export function lz4Block(data, size) {
  const header = Buffer.alloc(21);
  header.write('LZ4Block');
  header[8] = size === undefined ? 0x16 : 0x26;
  header.writeInt32LE(data.length, 9);
  header.writeInt32LE(size ?? data.length, 13);
  return Buffer.concat([header, data]);
}

const PACKERS = {
  1: gzipSync,
  2: deflateSync,
  3: (bytes) => bytes,
  4: (bytes) =>
    Buffer.concat([bytes.subarray(0, 50), bytes.subarray(50), new Uint8Array()].map((part) => lz4Block(part))),
};

/** The files of chunks `{ x, z, nbt, method?, external?, stored? }`, by their paths. */
export function regionsOf(directory, chunks) {
  const files = {};
  const regions = new Map();
  for (const { x, z, nbt, method = 2, external, stored = PACKERS[method](nbt) } of chunks) {
    const path = `${directory}/r.${x >> 5}.${z >> 5}.mca`;
    if (!regions.has(path)) regions.set(path, { parts: [Buffer.alloc(8192)], sectors: 2 });
    const region = regions.get(path);
    const inline = external ? new Uint8Array() : stored;
    if (external) files[`${directory}/c.${x}.${z}.mcc`] = new Uint8Array(stored);
    const count = Math.ceil((inline.length + 5) / 4096);
    const sectors = Buffer.alloc(4096 * count);
    sectors.writeInt32BE(inline.length + 1);
    sectors[4] = method + (external ? 128 : 0);
    sectors.set(inline, 5);
    region.parts[0].writeInt32BE((region.sectors << 8) | count, 4 * ((x & 31) + 32 * (z & 31)));
    region.parts.push(sectors);
    region.sectors += count;
  }
  for (const [path, { parts }] of regions) files[path] = new Uint8Array(Buffer.concat(parts));
  return files;
}

/** `level` are more fields of its `Data`, each with a comma before it. */
export const levelOf = (level = '', version = 4903) =>
  fileOf(`{Data:{LevelName:"Home",DataVersion:${version}${level}}}`);

/** A world's files by their paths. A chunk is what `chunkOf` and `regionsOf` take, with its `entities` and its `directory`. */
export function worldOf({ level, chunks = [], version = 4903 }) {
  const usual = version < 4772 ? '' : 'dimensions/minecraft/overworld/';
  const files = { 'level.dat': levelOf(level, version) };
  const all = chunks.map((chunk) => ({ x: 0, z: 0, version, directory: usual, ...chunk }));
  for (const directory of new Set(all.map((chunk) => chunk.directory))) {
    const own = all.filter((chunk) => chunk.directory === directory);
    const blocks = own.map((chunk) => ({ ...chunk, nbt: chunk.nbt ?? chunkOf(chunk) }));
    const entities = own.flatMap(({ x, z, version, entities }) =>
      entities ? { x, z, nbt: nbtOf(`{DataVersion:${version},Position:[I;${x},${z}],Entities:[${entities}]}`) } : [],
    );
    Object.assign(files, regionsOf(`${directory}region`, blocks), regionsOf(`${directory}entities`, entities));
  }
  return files;
}

export const folderOf = (files) => listedFolder(new Map(Object.entries(files)), (bytes) => bytesSource(bytes));
