import { join } from 'node:path';
import { type GameVersion, LATEST_VERSION } from '../../core/versions.ts';
import { builtInPacks } from '../../data/built-in.ts';
import { memoryFiles } from '../../packs/memory-files.ts';
import { listingOf, type OfferedPack, offerDataPack, type PackSource } from '../pack-source.ts';
import { filesIn } from './files-in.ts';

type Files = Record<string, string | Uint8Array | object>;

const VANILLA_DATA = join(import.meta.dirname, '../../../packs/vanilla/data');
const METADATA = {
  pack: { description: '', min_format: 1, max_format: 999, supported_formats: [1, 999], pack_format: 81 },
};

function filesOf(files: Files) {
  const bytesOf = (content: Files[string]) =>
    content instanceof Uint8Array
      ? content
      : new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content, undefined, 1));
  return memoryFiles(Object.entries(files).map(([path, content]) => [path, bytesOf(content)]));
}

async function readBuiltIn(): Promise<OfferedPack[]> {
  const files = Object.entries(filesIn(VANILLA_DATA)).map(([path, bytes]) => [`data/${path}`, bytes]);
  return builtInPacks(await filesOf(Object.fromEntries(files)), LATEST_VERSION);
}

let builtIn: Promise<OfferedPack[]> | undefined;

/** A world's data packs, by name. Under them lies the real built-in data, or for speed none. */
export class MemoryPacks implements PackSource {
  readonly packs: Record<string, Files>;
  readonly #withBuiltIn: boolean;
  readonly #version: GameVersion;

  constructor(packs: Record<string, Files> = {}, { withBuiltIn = false, version = LATEST_VERSION } = {}) {
    this.#version = version;
    this.packs = packs;
    this.#withBuiltIn = withBuiltIn;
  }

  async list() {
    if (this.#withBuiltIn) builtIn ??= readBuiltIn();
    const vanilla = (this.#withBuiltIn && (await builtIn)) || (await builtInPacks(await filesOf({}), LATEST_VERSION));
    const offers = Object.entries(this.packs).map(async ([name, files]) =>
      offerDataPack(`file/${name}`, { files: await filesOf({ 'pack.mcmeta': METADATA, ...files }) }, this.#version),
    );
    return listingOf([...vanilla, ...(await Promise.all(offers))], this.#version);
  }

  async create(name: string, files: Files) {
    this.packs[name] = files;
  }
}
