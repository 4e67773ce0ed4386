import { defineConfig, type Rolldown } from 'vite';
import { importersOf, workerChunks } from './src/node/worker-chunks-plugin.ts';

/** What `check` starts with is two files in place of seventy: one that its workers need too, and the rest. */
function chunkOfCheck(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const importers = importersOf(id, graph);
  const isNeededBy = (file: string): boolean => importers.some((each) => each.endsWith(`/${file}.ts`));
  if (!isNeededBy('restitch/check') || isNeededBy('cli/restitch')) return undefined;
  return isNeededBy('check-worker') ? 'assets' : 'check';
}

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
    rolldownOptions: {
      output: {
        chunkFileNames: '[name]-[hash].js',
        codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkOfCheck, debugName: 'check' }] },
      },
    },
  },
});
