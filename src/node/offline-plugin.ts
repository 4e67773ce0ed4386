import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Emits the service worker, with the list of all that the build holds. */
export function offline(): Plugin {
  return {
    name: 'restitch:offline',
    apply: 'build',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const names = [...Object.keys(bundle), ...readdirSync(this.environment.config.publicDir)].sort();
      const paths = names.map((name) => (name === 'index.html' ? './' : `./${name}`));
      // The other files' names hold the hashes of their contents.
      const version = createHash('sha1').update(paths.join()).digest('hex');
      const worker = readFileSync(new URL('../client/service-worker.js', import.meta.url), 'utf8');
      const source = worker.replace('= FILES', () => `= ${JSON.stringify({ version, paths })}`);
      this.emitFile({ type: 'asset', fileName: 'service-worker.js', source });
    },
  };
}
