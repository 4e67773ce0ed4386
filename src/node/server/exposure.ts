import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ServerSettings } from './settings.ts';

/** The game's, and those of its releases before 1.7.6. */
const BAN_LISTS = ['banned-players.json', 'banned-ips.json', 'banned-players.txt', 'banned-ips.txt'];
const THIS_MACHINE = /^(localhost|127(\.\d+){3}|::1)$/i;

export type Exposure = Pick<ServerSettings, 'host' | 'allowedHosts'>;

/** The ban lists that hold anything but comments or an empty list. One that is damaged may well name someone. */
function banLists(folder: string): string[] {
  return BAN_LISTS.filter((name) => {
    const path = join(folder, name);
    return existsSync(path) && !/^(\[\])?$/.test(readFileSync(path, 'utf8').replace(/^\s*#.*|\s/gm, ''));
  });
}

/**
 * Where the server listens, and to which names it answers. The game keeps people out by their accounts, and there are
 * none here, so a folder that asks for that is served to this machine alone, and not through a proxy either.
 */
export function exposureOf(folder: string, settings: ServerSettings, warn: (text: string) => void): Exposure {
  const unkept = [
    ...settings.unkeptPromises,
    ...banLists(folder).map((name) => `${name}: its bans cannot be enforced. Restitch has no ban lists.`),
  ];
  if (unkept.length === 0) return settings;
  for (const line of unkept) warn(line);
  const isLocal = THIS_MACHINE.test(settings.host);
  warn(
    `So the server is open to this machine alone${isLocal ? '' : `, and does not listen on ${settings.host}`}. ` +
      'To let in anyone who can reach it, set these keys to false and move these files away.',
  );
  return { host: isLocal ? settings.host : '127.0.0.1', allowedHosts: [] };
}
