import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { BridgedPack } from '../../packs/bridge/protocol.ts';
import { isPackArchiveName } from '../../packs/folder/detection.ts';
import type { Installation } from '../launchers/installations.ts';

/** All that a bridge serves. */
export interface BridgeOptions {
  /** Folders and archives to select, bottom first. */
  readonly packs?: readonly string[];
  /** A client jar. */
  readonly base?: string;
  readonly installation?: Installation;
  /** The folder of the built-in packs' sources, to use in place of their archives. */
  readonly builtIn?: string;
}

export interface Share extends BridgedPack {
  readonly path: string;
  /** Where `allowed_symlinks.txt` is looked for. */
  readonly rulesDirectory: string;
  /** It is itself a link that the user did not name, so the rules apply to it. */
  readonly linked?: boolean;
}

/** What the user named. Throws if one is absent, or if two would get the same id. */
export function namedShares({ packs = [], base, installation }: BridgeOptions): Share[] {
  const jar = base ?? installation?.jar;
  const shares = [...packs.map((path) => named(path, 'named')), ...(jar ? [named(jar, 'base')] : [])];
  const repeated = shares.find((share, at) => shares.findIndex((other) => other.source === share.source) !== at);
  if (repeated) throw new Error(`Two packs are called ${repeated.name}. Rename one: a pack's name is its id.`);
  return shares;

  function named(given: string, role: 'named' | 'base'): Share {
    if (!existsSync(given)) throw new Error(`There is no file or folder ${given}.`);
    const path = resolve(given);
    const inGame = basename(dirname(path)) === 'resourcepacks';
    const rulesDirectory = installation?.directory ?? (inGame ? dirname(dirname(path)) : process.cwd());
    const share = shareOf(path, role, rulesDirectory);
    if (role === 'base' && share.kind === 'folder')
      throw new Error(`${given} is a folder. The base must be a client jar.`);
    return { ...share, path: realpathSync(path) };
  }
}

/** What lies in the shared folders now. */
export function foundShares({ installation, builtIn }: BridgeOptions): Share[] {
  return [
    ...(installation ? packsIn(join(installation.directory, 'resourcepacks'), 'found', installation.directory) : []),
    ...(builtIn ? packsIn(builtIn, 'built_in', builtIn) : []),
  ];
}

function packsIn(directory: string, role: Share['role'], rulesDirectory: string): Share[] {
  const paths = existsSync(directory) ? readdirSync(directory).map((name) => join(directory, name)) : [];
  return paths
    .filter((path) => existsSync(path))
    .map((path) => ({ ...shareOf(path, role, rulesDirectory), linked: lstatSync(path).isSymbolicLink() }))
    .filter(({ kind, name, path }) =>
      kind === 'folder' ? existsSync(join(path, 'pack.mcmeta')) : isPackArchiveName(name),
    );
}

function shareOf(path: string, role: Share['role'], rulesDirectory: string): Share {
  const name = basename(path);
  const kind = statSync(path).isDirectory() ? 'folder' : 'archive';
  return { source: `${role}/${name}`, name, kind, role, path, rulesDirectory };
}
