import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { findVersion, type GameVersion } from '../../core/versions.ts';
import { parseJson } from '../../formats/json/parse.ts';
import { findInstallations, type Installation } from '../../node/launchers/installations.ts';
import { openJar } from '../../node/open-jar.ts';
import type { PackFiles } from '../../packs/pack-files.ts';
import { readJsonBytes } from '../../packs/unpack-file.ts';

export interface GameFlags {
  readonly base?: string;
  /** True if it names no folder. */
  readonly minecraft?: string | true;
}

/** For every command that takes a base. */
export const GAME_OPTIONS = { base: { type: 'string' }, minecraft: { type: 'string', mayBeBare: true } } as const;
export const GAME_USAGE = '[--base JAR] [--minecraft [DIR]]';

/** A client jar, opened. */
export interface Game {
  readonly jar: string;
  readonly files: PackFiles;
  readonly version: GameVersion;
  readonly installation?: Installation;
}

export interface Wishes {
  /** A release or a launcher's name for a version, which must then be installed. */
  readonly version?: string;
  /** A pack that lies in a game folder is judged by that game. */
  readonly paths?: readonly string[];
  /** Picks among the others, if it holds for any. */
  suits?(version: GameVersion): boolean;
}

/** The jar that the flags ask for. None is used unasked, so that every machine gives the same verdict. */
export async function findGame({ base, minecraft }: GameFlags, wishes: Wishes = {}): Promise<Game | undefined> {
  if (base !== undefined && !existsSync(base)) throw new Error(`There is no file ${base}.`);
  const named = base === undefined ? undefined : { jar: base, ...(await openJar(base)) };
  if (minecraft === undefined) return named;
  const installed = await findInstalled(
    minecraft,
    named ? { ...wishes, suits: ({ id }) => id === named.version.id } : wishes,
  );
  return { ...installed, ...named };
}

/** A path as it is, unless nothing is there and it names a version, whose jar --minecraft then finds. */
export async function pathOrInstalled(name: string, { minecraft }: GameFlags): Promise<string> {
  const isVersion = /^\d[\w .-]*$/.test(name) && !/\.(jar|zip|zpak)$/i.test(name);
  if (!isVersion || existsSync(name)) return name;
  if (minecraft !== undefined) return (await findInstalled(minecraft, { version: name })).jar;
  throw new Error(`There is no file ${name}. For an installed version, add --minecraft.`);
}

function dataVersionOf(jar: PackFiles): Promise<unknown> {
  return readJsonBytes(jar, 'version.json').then((bytes) => Object(parseJson(bytes, 'strict').value).world_version);
}

async function findInstalled(minecraft: string | true, { version, paths = [], suits }: Wishes): Promise<Game> {
  const all = findInstallations(minecraft === true ? undefined : minecraft);
  const holdsPack = ({ directory, lastPlayed }: Installation): boolean =>
    lastPlayed > 0 && paths.some((path) => resolve(path).startsWith(directory + sep));
  const isPreferred = (each: Installation): boolean =>
    version === undefined ? holdsPack(each) : each.name === version;
  const games: Game[] = [];
  const opened = new Map<string, Pick<Game, 'files' | 'version'>>();
  let refusal: unknown;
  for (const installation of all.toSorted((a, b) => Number(isPreferred(b)) - Number(isPreferred(a)))) {
    const { jar, dataVersion } = installation;
    try {
      const contents = opened.get(jar) ?? (await openJar(jar));
      opened.set(jar, contents);
      if (dataVersion !== undefined && dataVersion !== (await dataVersionOf(contents.files))) continue;
      const game = { ...contents, jar, installation };
      // A jar's own word on its version counts for more than a folder's name.
      const isAsked = game.version.id === version || (installation.name === version && !findVersion(version));
      if (version === undefined ? (suits?.(game.version) ?? true) : isAsked) return game;
      games.push(game);
    } catch (error) {
      if (installation.name === version) throw error;
      refusal ??= error;
    }
  }
  if (games.length === 0) throw refusal;
  if (version === undefined) return games[0];
  const choices = [...new Set(games.map((game) => game.version.id))].join(', ');
  throw new Error(`The launcher has no jar of version ${version}. It has: ${choices}.`);
}
