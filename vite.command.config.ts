import { defineConfig } from 'vite';
import { workerChunks } from './src/node/worker-chunks-plugin.ts';

/** Bundles the `restitch` command. Node would spend longer on finding its modules, in each thread, than on a pack. */
export default defineConfig({
  plugins: [workerChunks()],
  publicDir: false,
  // For a server, Vite would make a worker's URL one of the site's.
  experimental: { renderBuiltUrl: (file) => ({ runtime: `new URL(${JSON.stringify(file)}, import.meta.url)` }) },
  ssr: { noExternal: ['fflate', 'gl-matrix', 'jsonc-parser', 'valibot'], resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: 'src/cli/restitch.ts',
    outDir: 'dist/lib/cli',
    target: 'node20',
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
