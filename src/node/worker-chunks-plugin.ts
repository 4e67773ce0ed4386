import { basename, dirname, extname, resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const WORKER_URL = /new URL\('(\.[^']*-worker\.ts)', import\.meta\.url\)/g;

/**
 * Builds the workers as entries beside the page, so that a module they share is downloaded once. Vite would bundle
 * each apart, with its own copy.
 */
export function workerChunks(): Plugin {
  return {
    name: 'restitch:worker-chunks',
    apply: 'build',
    enforce: 'pre',
    // Vite preloads an import() through the DOM, which a worker lacks. Any chunk but the page's entry may run in one.
    config: () => ({
      build: {
        modulePreload: { resolveDependencies: (_, needed, { hostId }) => (/\bindex[-.]/.test(hostId) ? needed : []) },
      },
    }),
    transform: {
      filter: { code: '-worker.ts' },
      handler(code, importer) {
        const emit = (path: string): string => this.emitFile({ type: 'chunk', id: resolve(dirname(importer), path) });
        return { code: code.replace(WORKER_URL, (_, path) => `import.meta.ROLLUP_FILE_URL_${emit(path)}`), map: null };
      },
    },
  };
}

/** A module, and all that import it, however indirectly. */
export function importersOf(id: string, graph: Rolldown.ChunkingContext, withDynamic = false): string[] {
  const importers = new Set([id]);
  for (const each of importers) {
    const { importers: eager = [], dynamicImporters = [] } = graph.getModuleInfo(each) ?? {};
    for (const importer of withDynamic ? [...eager, ...dynamicImporters] : eager) importers.add(importer);
  }
  return [...importers];
}

/** The entries among them: 'index' for the page, 'mesh' for `mesh-worker.ts`. */
function threadsOf(id: string, graph: Rolldown.ChunkingContext, withDynamic: boolean): string[] {
  return importersOf(id, graph, withDynamic)
    .filter((each) => graph.getModuleInfo(each)?.isEntry)
    .map((entry) => basename(entry, extname(entry)).replace('-worker', ''))
    .sort();
}

/**
 * Names a module's chunk by the threads that need it as they start. So each loads a few files, and none of what it does
 * not use. A module that only an `import()` reaches is left to the bundler.
 */
export function chunkByThreads(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const threads = threadsOf(id, graph, false).join('-');
  if (threads === '' || graph.getModuleInfo(id)?.isEntry) return undefined;
  // The chunk 'index' starts the page, so it holds nothing that a worker may ask for later.
  return threadsOf(id, graph, true).join() === 'index' ? 'index' : threads.replace('index', 'page');
}
