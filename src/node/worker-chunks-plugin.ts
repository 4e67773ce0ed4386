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

/**
 * Names a module's chunk by the threads that need it as they start. So each loads a few files, and none of what it does
 * not use. A module that only an `import()` reaches is left to the bundler.
 */
export function chunkByThreads(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const importers = new Set([id]);
  for (const each of importers)
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  const entries = [...importers].filter((each) => graph.getModuleInfo(each)?.isEntry);
  if (entries.length === 0 || entries.includes(id)) return undefined;
  const threads = entries.map((entry) => basename(entry, extname(entry)).replace('-worker', '')).sort();
  return threads.join() === 'index' ? 'index' : threads.join('-').replace('index', 'page');
}
