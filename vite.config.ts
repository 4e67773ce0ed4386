import type { Server } from 'node:http';
import { fileURLToPath } from 'node:url';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { attachBridge, withBridgeMeta } from './src/node/bridge/serve.ts';
import { offline } from './src/node/offline-plugin.ts';
import { zpak } from './src/node/vite-plugin.ts';
import { chunkByThreads, workerChunks } from './src/node/worker-chunks-plugin.ts';

const PACKS = normalizePath(fileURLToPath(new URL('packs', import.meta.url)));

/** Under `npm start` the built-in packs are live folders, so a save under `packs/` shows without a page load. */
function livePacks(): Plugin {
  return {
    name: 'restitch:live-packs',
    apply: 'serve',
    config: () => ({ server: { watch: { ignored: [`${PACKS}/**`] } } }),
    transformIndexHtml: withBridgeMeta,
    configureServer({ httpServer }) {
      if (httpServer) attachBridge(httpServer as Server, { builtIn: PACKS });
    },
  };
}

export default defineConfig({
  base: './',
  plugins: [zpak(), workerChunks(), livePacks(), offline()],
  // The browser keeps packs by origin, so moving to the next free port would hide them.
  server: { host: '127.0.0.1', port: 7324, strictPort: true },
  // A package that only a worker imports would otherwise be found late, and the page loaded again.
  optimizeDeps: { entries: ['index.html', 'src/{client,render}/*-worker.ts'], exclude: ['@jsquash/png', 'harfbuzzjs'] },
  build: {
    outDir: 'dist/client',
    target: 'es2023',
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        codeSplitting: {
          includeDependenciesRecursively: false,
          groups: [{ name: chunkByThreads, debugName: 'threads' }],
        },
      },
    },
  },
});
