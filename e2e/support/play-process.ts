import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

export const RESTITCH = fileURLToPath(new URL('../../dist/lib/cli/restitch.js', import.meta.url));

/** The built `restitch play`, on a free port unless `args` names one. */
export const startPlay = (...args) => startPlayOf(RESTITCH, ...args);

export async function startPlayOf(restitch, ...args) {
  const child = spawn(process.execPath, [restitch, 'play', '--port', '0', '--no-open', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [url] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    exited.then(([code]) => Promise.reject(new Error(`restitch play exited with ${code}.`))),
  ]);
  return {
    url,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
