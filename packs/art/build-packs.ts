import { ATLASES } from './atlases.ts';
import { BLOCK_MODELS, BLOCKS, englishName } from './blocks/catalogue.ts';
import { CONTAINER_NAMES } from './containers/names.ts';
import { SUBTITLES } from './extras/sounds/catalogue.ts';
import { type Extra, loadExtras } from './extras.ts';
import { blockIcon } from './icon.ts';
import { ITEM_NAMES } from './items/names.ts';
import { TURF } from './materials.ts';
import { ITEM_MODELS } from './models/items.ts';
import { asTexture, type Texture, type Textures } from './paint/texture.ts';
import { HIGH_CONTRAST } from './styles/high-contrast.ts';
import { STORYBOOK } from './styles/storybook.ts';
import { renderTexture, type Style } from './styles/style.ts';
import { VANILLA } from './styles/vanilla.ts';
import { BLOCK_TEXTURES } from './textures/catalogue.ts';

/** A pack's files by path. */
export type PackFiles = ReadonlyMap<string, Uint8Array>;
type PackFile = readonly [path: string, bytes: Uint8Array];

const ASSETS = 'assets/minecraft';
const FORMAT = [97, 1];

/** Indented, with lists of numbers on one line: authors read these files as examples. */
function json(path: string, value: unknown): PackFile {
  const text = JSON.stringify(value, null, 2).replace(/\[[\s\d.,-]+\]/g, (list) => `[${JSON.parse(list).join(', ')}]`);
  return [path, new TextEncoder().encode(`${text}\n`)];
}

function finished(style: Style, name: string, art: Textures[string]): Texture {
  const texture = asTexture(art);
  return { ...texture, frames: texture.frames.map((frame) => style.finish?.(frame.crop(), name) ?? frame) };
}

/** What every pack has: its description and its images. */
async function artFiles(style: Style): Promise<PackFile[]> {
  const files = [
    // Without `pack_format`, a base before 1.21.9 would not list the pack.
    json('pack.mcmeta', {
      pack: { description: style.description, pack_format: FORMAT[0], min_format: FORMAT, max_format: FORMAT },
    }),
  ];
  const textures = { ...BLOCK_TEXTURES, ...style.redrawn };
  const [top, side] = ['grass_block_top', 'grass_block_side'].map(
    (name) => finished(style, name, textures[name]).frames[0],
  );
  const icon = blockIcon(
    top.crop().retouch((old) => ({ ...old, color: TURF })),
    side,
    style.sky,
  );
  files.push(['pack.png', await renderTexture(style.ramp, asTexture(icon))]);
  for (const [name, art] of Object.entries(textures)) {
    const texture = finished(style, name, art);
    const path = `${ASSETS}/textures/block/${name}.png`;
    files.push([path, await renderTexture(style.ramp, texture)]);
    if (texture.meta) files.push(json(`${path}.mcmeta`, texture.meta));
  }
  return files;
}

/** What only the base pack has. The others change the look and keep the shapes. */
function baseFiles(): PackFile[] {
  const names = BLOCKS.map(({ name }) => name).sort();
  return [
    ...Object.entries(ATLASES).map(([name, sources]) => json(`${ASSETS}/atlases/${name}.json`, { sources })),
    ...BLOCKS.map(({ name, blockstate }) => json(`${ASSETS}/blockstates/${name}.json`, blockstate)),
    ...Object.entries(BLOCK_MODELS).map(([name, model]) => json(`${ASSETS}/models/block/${name}.json`, model)),
    ...Object.entries(ITEM_MODELS).map(([name, model]) => json(`${ASSETS}/models/item/${name}.json`, model)),
    json(`${ASSETS}/lang/en_us.json`, {
      ...Object.fromEntries(names.map((name) => [`block.minecraft.${name}`, englishName(name)])),
      ...ITEM_NAMES,
      ...CONTAINER_NAMES,
      ...SUBTITLES,
    }),
  ];
}

async function extraFiles(style: Style, extras: readonly Extra[]): Promise<PackFile[]> {
  const made = await Promise.all(extras.map((extra) => extra.files(style)));
  return made.flatMap(Object.entries).map(([path, content]) => {
    if (content instanceof Uint8Array) return [path, content];
    return typeof content === 'string' ? [path, new TextEncoder().encode(content)] : json(path, content);
  });
}

/** The generated packs, by folder name. */
export async function buildPacks(): Promise<ReadonlyMap<string, PackFiles>> {
  const extras = await loadExtras();
  const everywhere = extras.filter((extra) => extra.inEveryPack);
  const restyled = async (style: Style): Promise<PackFiles> =>
    new Map([...(await artFiles(style)), ...(await extraFiles(style, everywhere))]);
  return new Map([
    ['vanilla', new Map([...(await artFiles(VANILLA)), ...baseFiles(), ...(await extraFiles(VANILLA, extras))])],
    ['high_contrast', await restyled(HIGH_CONTRAST)],
    ['storybook', await restyled(STORYBOOK)],
  ]);
}
