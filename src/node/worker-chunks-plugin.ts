import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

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
