import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Names that nobody can register on the internet, and so nobody can point at this server from outside. */
const PRIVATE_NAME = /^[^.]+$|\.(localhost|local|lan|home\.arpa|internal|test)$/;

/**
 * Why a request is refused, if it is. Host stops another site from reaching this server under its own name (DNS
 * rebinding), and Origin stops its page from joining.
 */
export function refusalOf({ host = '', origin }: IncomingHttpHeaders, allowed: readonly string[]): string | undefined {
  if (!URL.canParse(`http://${host}`)) return 'The request names no host.';
  const { hostname } = new URL(`http://${host}`);
  if (!isIP(hostname) && !PRIVATE_NAME.test(hostname) && !allowed.includes(hostname)) {
    return `This server does not answer to the name ${hostname}. Add it to allowed-hosts in server.properties.`;
  }
  const isOwnPage = origin === undefined || origin === `http://${host}` || origin === `https://${host}`;
  return isOwnPage ? undefined : 'This server answers only its own page.';
}

/** The URLs that reach a server bound to `host`: this machine's first, then those of its networks. */
export function joinUrls(host: string, port: number): string[] {
  const addresses = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  const names = ['0.0.0.0', '::'].includes(host) ? ['127.0.0.1', ...addresses.map(({ address }) => address)] : [host];
  return names.map((name) => `http://${isIP(name) === 6 ? `[${name}]` : name}:${port}/`);
}
