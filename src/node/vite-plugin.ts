import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Plugin, ResolvedConfig, ViteDevServer } from 'vite';
import { messageOf } from '../core/problem.ts';
import { idsLiteral } from '../zpak/ids-module.ts';
import { packToBytes } from '../zpak/pack.ts';
import { nativeCodec } from './native-deflate.ts';
import { folderFiles } from './pack-folder.ts';
import { serveArchive } from './vite-plugin-serve.ts';

export interface ZpakPluginOptions {
  /** The folder that holds the pack folders, from Vite's root. Default: `packs`. */
  readonly packs?: string;
  /** The ids module to write, from Vite's root. Default: `src/asset-ids.generated.ts`. */
  readonly ids?: string;
}

interface PackedFolder {
  readonly paths: readonly string[];
  readonly bytes: Uint8Array;
}

const MODULE_ID = 'virtual:restitch/packs';
const RESOLVED_ID = `\0${MODULE_ID}`;
const DEV_ROUTE = '@restitch/packs/';
/** One save, or one run of a generator, is many file events. */
const SETTLE_MS = 100;

/**
 * Packs each folder of `packs/` that has a `pack.mcmeta` to a .zpak, and writes a module of their asset ids.
 * `virtual:restitch/packs` exports `packs`, the name and URL of each.
 */
export function zpak(options: ZpakPluginOptions = {}): Plugin {
  let config: ResolvedConfig;
  let packsFolder: string;
  let packed = new Map<string, PackedFolder>();
  /** The latest run of `repack`, which requests wait for. */
  let packing = Promise.resolve();

  async function repack(isStale: (name: string) => boolean): Promise<void> {
    const next = new Map<string, PackedFolder>();
    for (const name of packNames(packsFolder)) {
      const kept = isStale(name) ? undefined : packed.get(name);
      next.set(name, kept ?? (await packInMemory(join(packsFolder, name))));
    }
    packed = next;
    writeIfChanged(resolve(config.root, options.ids ?? 'src/asset-ids.generated.ts'), await packIdsModule(packed));
  }

  function repackOnChange(server: ViteDevServer): void {
    const stale = new Set<string>();
    let timer: NodeJS.Timeout | undefined;
    async function refresh(): Promise<void> {
      const names = new Set(stale);
      stale.clear();
      try {
        await repack((name) => names.has(name));
      } catch (error) {
        for (const name of names) stale.add(name);
        config.logger.error(`The last good packs are still served. ${messageOf(error)}`);
        return;
      }
      const module = server.moduleGraph.getModuleById(RESOLVED_ID);
      if (module) server.moduleGraph.invalidateModule(module);
      server.ws.send({ type: 'full-reload' });
    }
    server.watcher.add(packsFolder).on('all', (_event, file) => {
      const [name] = relative(packsFolder, file).split(sep);
      if (name === '..' || !(packed.has(name) || isPack(join(packsFolder, name)))) return;
      stale.add(name);
      clearTimeout(timer);
      timer = setTimeout(() => {
        packing = packing.then(refresh);
      }, SETTLE_MS).unref();
    });
  }

  return {
    name: 'restitch:zpak',
    configResolved(resolved) {
      config = resolved;
      packsFolder = resolve(config.root, options.packs ?? 'packs');
    },
    async buildStart() {
      packing = repack(() => true);
      await packing;
    },
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : undefined),
    async load(id) {
      if (id !== RESOLVED_ID) return undefined;
      await packing;
      const items = [...packed].map(([name, { paths, bytes }]) => {
        let url = JSON.stringify(`${config.base}${DEV_ROUTE}${encodeURIComponent(name)}.zpak`);
        if (config.command === 'build') {
          for (const path of paths) this.addWatchFile(join(packsFolder, name, path));
          url = `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: `${name}.zpak`, source: bytes })}`;
        }
        return `{ name: ${JSON.stringify(name)}, url: ${url} }`;
      });
      return `export const packs = [${items.join(', ')}];\n`;
    },
    configureServer(server) {
      repackOnChange(server);
      server.middlewares.use(config.base + DEV_ROUTE, (request, response, next) => {
        const file = request.url?.split('?')[0];
        packing.then(() => {
          const found = [...packed].find(([name]) => file === `/${encodeURIComponent(name)}.zpak`);
          if (found) serveArchive(request, response, found[1].bytes);
          else response.writeHead(404).end();
        }, next);
      });
    },
  };
}

function isPack(folder: string): boolean {
  return existsSync(join(folder, 'pack.mcmeta'));
}

function packNames(packsFolder: string): string[] {
  if (!existsSync(packsFolder)) {
    throw new Error(`There is no folder ${packsFolder}. Create it, or set the zpak plugin's "packs" option.`);
  }
  return readdirSync(packsFolder)
    .filter((name) => isPack(join(packsFolder, name)))
    .sort();
}

async function packInMemory(folder: string): Promise<PackedFolder> {
  try {
    // What is packed here gets published, so .git, .env and editors' swap files stay out.
    const files = folderFiles(folder).filter(({ path }) => !/(?:^|\/)\./.test(path));
    return { paths: files.map(({ path }) => path).sort(), bytes: await packToBytes(files, { codec: nativeCodec }) };
  } catch (cause) {
    throw new Error(`Cannot pack ${folder}: ${messageOf(cause)}`, { cause });
  }
}

async function packIdsModule(packed: ReadonlyMap<string, PackedFolder>): Promise<string> {
  async function table(includes: (path: string) => boolean): Promise<string> {
    let members = '';
    for (const [name, { paths }] of packed) {
      members += `  [${JSON.stringify(name)}]: ${await idsLiteral(paths.filter(includes), '  ')},\n`;
    }
    return `{\n${members}} as const`;
  }
  return `// Generated by restitch/vite. Do not edit.

export const ids = ${await table(() => true)};

/** Each pack's top-level files. Using only these keeps the whole table out of a bundle. */
export const rootIds = ${await table((path) => !path.includes('/'))};

export type PackName = keyof typeof ids;
export type AssetPath<Pack extends PackName> = keyof (typeof ids)[Pack];

export function asset<Pack extends PackName, Path extends AssetPath<Pack>>(pack: Pack, path: Path): (typeof ids)[Pack][Path] {
  return ids[pack][path];
}
`;
}

/** Writing the same text again would wake every watcher. */
function writeIfChanged(path: string, text: string): void {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
