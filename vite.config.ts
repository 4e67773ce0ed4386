import type { Server } from 'node:http';
import { fileURLToPath } from 'node:url';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { attachBridge, withBridgeMeta } from './src/node/bridge/serve.ts';
import { offline } from './src/node/offline-plugin.ts';
import { zpak } from './src/node/vite-plugin.ts';
import { workerChunks } from './src/node/worker-chunks-plugin.ts';

const PACKS = normalizePath(fileURLToPath(new URL('packs', import.meta.url)));
const WITHOUT_DOM =
  /[\\/](src[\\/](zpak|core|formats|packs|resources|reload|assets|commands|data|world|protocol)|xxhash-wasm|fflate|jsonc-parser|valibot)[\\/]/;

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
      // One file of what the page and the workers share compresses better than a dozen.
      output: {
        codeSplitting: { groups: [{ name: 'shared', minShareCount: 2, test: WITHOUT_DOM, tags: ['$initial'] }] },
      },
    },
  },
});
