import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { eraShaders, isShaderPath } from '../../src/assets/shaders/testing/era-shaders.ts';
import { pngOf } from '../../src/formats/png/testing/png-of.ts';
import { folderFiles } from '../../src/node/pack-folder.ts';
import { zipOf } from '../../src/packs/testing/zip-of.ts';

export const STONE = 'assets/minecraft/textures/block/stone.png';
export const GRASS_COLORMAP = 'assets/minecraft/textures/colormap/grass.png';

export function mcmeta(more = {}) {
  return JSON.stringify({
    pack: { description: 'A test pack', pack_format: 97, min_format: 97, max_format: 97 },
    ...more,
  });
}

/** A PNG of one colour, given as '#rrggbb'. */
export function solid(color, width = 16, height = width, alpha = 255) {
  const [r, g, b] = color.match(/\w\w/g).map((part) => Number.parseInt(part, 16));
  return pngOf(width, height, () => ((alpha << 24) | (b << 16) | (g << 8) | r) >>> 0);
}

/** The files of a pack that paints stone in one colour. */
export function stonePack(color, more = {}) {
  return { 'pack.mcmeta': mcmeta(), [STONE]: solid(color), ...more };
}

/** A pack whose fault fails a reload. */
export function brokenPack() {
  return { 'pack.mcmeta': mcmeta(), [GRASS_COLORMAP]: 'not a PNG' };
}

/** Writes files by path, objects as JSON, and returns the folder. */
export function writeFolder(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    const plain = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(join(folder, path), plain ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export function writeZip(path, files, options) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, zipOf(files, options));
  return path;
}

/** The files of a client jar, made of the built-in art, with shaders of its era. */
export function jarFiles({ id, resource } = { id: '26.3', resource: 97 }, more = {}) {
  const art = fileURLToPath(new URL('../../packs/vanilla', import.meta.url));
  const assets = folderFiles(art).filter(({ path }) => path.startsWith('assets/') && !isShaderPath(path));
  const formats = { resource_major: resource, resource_minor: 0, data_major: 107, data_minor: 0 };
  return {
    'version.json': JSON.stringify({ id, name: id, pack_version: formats }),
    ...Object.fromEntries(assets.map(({ path }) => [path, readFileSync(join(art, path))])),
    ...eraShaders(resource),
    ...more,
  };
}
