import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Resolves to the port. It never moves on to a free one: the browser keeps packs by origin. */
export async function listenOn(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE') throw new Error(`Cannot listen on ${host}, port ${port} (${code}).`, { cause });
    const advice = 'Stop what uses it, or pass --port: the browser keeps your packs apart for each port.';
    throw new Error(`Port ${port} is in use. ${advice}`, { cause });
  }
  return (server.address() as AddressInfo).port;
}
