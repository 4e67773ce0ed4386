import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/**
 * Keeps a second server out of a folder, and returns what lets it in again. The lock is a local socket: unlike a file
 * with a process id in it, it ends with its process, however that ends.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const name = `restitch-${createHash('sha256').update(realpathSync(folder)).digest('hex').slice(0, 16)}`;
  const file = join(tmpdir(), `${name}.sock`);
  const address = { linux: `\0${name}`, win32: `\\\\.\\pipe\\${name}` }[process.platform as string] ?? file;

  const probe = connect(address);
  const [answer] = await Promise.allSettled([once(probe, 'connect')]);
  probe.destroy();
  if (answer.status === 'fulfilled') throw new Error(`Another process is serving ${folder} already. Stop it first.`);
  if (address === file) rmSync(file, { force: true });

  const lock = createServer((socket) => socket.destroy());
  await once(lock.listen(address), 'listening');
  return () => lock.close();
}
