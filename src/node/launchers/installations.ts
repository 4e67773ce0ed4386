import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type * as v from 'valibot';
import {
  CURSEFORGE_INSTANCE,
  lastLaunchOf,
  lastRunIn,
  namesIn,
  OFFICIAL_PROFILES,
  PRISM_INSTANCE,
  readRecord,
  VERSION_FILE,
} from './records.ts';
import { launcherRoots } from './roots.ts';

/** One version of the game that a launcher has installed, or a profile or instance that plays it. */
export interface Installation {
  /** The launcher's name for the version, which may be a mod loader's: 'fabric-loader-0.16.9-1.21.4'. */
  readonly name: string;
  /** The folder with `resourcepacks`. */
  readonly directory: string;
  readonly jar: string;
  /** The path of its asset index, if its version file names one. */
  readonly assetIndex?: string;
  readonly isSnapshot: boolean;
  /** In milliseconds, as is `lastPlayed`, which is 0 if it is not known. */
  readonly released: number;
  readonly lastPlayed: number;
  /** Set where the jar is a guess, which is right only if this is its `world_version`. */
  readonly dataVersion?: number;
}

type VersionFile = v.InferOutput<typeof VERSION_FILE>;

const timeOf = (text: string | undefined): number => Math.max(Date.parse(text ?? '') || 0, 0);

/**
 * What is installed in a launcher's folder or one of its instances, or without one by every launcher of this system.
 * The last played comes first, and then the newest. Throws if there is nothing.
 */
export function findInstallations(directory?: string, roots = launcherRoots()): Installation[] {
  const found = directory === undefined ? roots.flatMap(installedUnder) : installedFor(resolve(directory), roots);
  if (found.length > 0) return found.sort((a, b) => b.lastPlayed - a.lastPlayed || b.released - a.released);
  if (directory === undefined) {
    throw new Error(
      `No launcher with a version of the game was found. Name its folder after --minecraft. Looked in: ${roots.join(', ')}.`,
    );
  }
  if (existsSync(join(directory, 'versions')))
    throw new Error(`${directory} has no jar. Start the game once from its launcher.`);
  if (existsSync(join(directory, 'pack.mcmeta')) || /\.(zip|zpak)$/i.test(directory)) {
    throw new Error(`${directory} is a pack, not the game's folder. Put a bare --minecraft after the packs.`);
  }
  throw new Error(
    `${directory} has no "versions" folder, nor another launcher's jars. Name a launcher's folder, or an instance's.`,
  );
}

function installedFor(directory: string, roots: readonly string[]): Installation[] {
  const own = installedUnder(directory);
  if (own.length > 0) return own;
  const instance = [directory, dirname(directory)].find((path) =>
    /^(instances|profiles)$/i.test(basename(dirname(path))),
  );
  const around = instance ? installedUnder(dirname(dirname(instance))) : roots.flatMap(installedUnder);
  const playing = around.filter(
    (each) => each.directory === directory || (instance && dirname(each.directory) === instance),
  );
  if (!instance || !existsSync(directory) || playing.some(({ dataVersion }) => !dataVersion)) return playing;
  // An instance that does not tell its version, or whose jar is gone, may take any.
  return [...playing, ...around.filter(({ dataVersion }) => !dataVersion).map((each) => ({ ...each, directory }))];
}

/** A launcher is known by its layout, wherever it lies. */
function installedUnder(root: string): Installation[] {
  return [...official(root), ...prism(root), ...modrinth(root), ...curseForge(root)];
}

function installation(name: string, jar: string, file: VersionFile, store: string, directory: string): Installation[] {
  if (!existsSync(jar)) return [];
  const index = file.assetIndex?.id ?? file.assets;
  const assetIndex = index && join(store, 'assets', 'indexes', `${index}.json`);
  const released = timeOf(file.releaseTime) || statSync(jar).mtimeMs;
  return [{ name, directory, jar, assetIndex, isSnapshot: file.type === 'snapshot', released, lastPlayed: 0 }];
}

/** A mod loader's version stands on a plain one, through any number of others. Its own jar may be empty or absent. */
function versionsIn(store: string, directory: string): Installation[] {
  const pathOf = (name: string, ending: string): string => join(store, 'versions', name, name + ending);
  function follow(name: string, seen: readonly string[]): Installation[] {
    const file = readRecord(pathOf(name, '.json'), VERSION_FILE) ?? {};
    if (!file.inheritsFrom) return installation(seen[0], pathOf(name, '.jar'), file, store, directory);
    return seen.includes(file.inheritsFrom) ? [] : follow(file.inheritsFrom, [...seen, file.inheritsFrom]);
  }
  return namesIn(join(store, 'versions')).flatMap((name) => follow(name, [name]));
}

function official(root: string): Installation[] {
  const versions = versionsIn(root, root).sort((a, b) => b.released - a.released);
  const { profiles = {} } = readRecord(join(root, 'launcher_profiles.json'), OFFICIAL_PROFILES) ?? {};
  const played = Object.values(profiles).flatMap((profile) => {
    const id = profile?.lastVersionId;
    const version = versions.find(
      ({ name, isSnapshot }) => name === id || id === 'latest-snapshot' || (id === 'latest-release' && !isSnapshot),
    );
    if (!profile || !version) return [];
    return { ...version, directory: resolve(root, profile.gameDir ?? ''), lastPlayed: timeOf(profile.lastUsed) };
  });
  return [...played, ...versions];
}

/** MultiMC's layout is the same. */
function prism(root: string): Installation[] {
  const jars = join(root, 'libraries', 'com', 'mojang', 'minecraft');
  const versions = namesIn(jars).flatMap((name) => {
    const file = readRecord(join(root, 'meta', 'net.minecraft', `${name}.json`), VERSION_FILE) ?? {};
    return installation(name, join(jars, name, `minecraft-${name}-client.jar`), file, root, root);
  });
  const played = namesIn(join(root, 'instances')).flatMap((name) => {
    const instance = join(root, 'instances', name);
    const game = readRecord(join(instance, 'mmc-pack.json'), PRISM_INSTANCE)?.components.find(
      ({ uid }) => uid === 'net.minecraft',
    );
    const version = versions.find((each) => each.name === game?.version);
    const directory = join(instance, existsSync(join(instance, '.minecraft')) ? '.minecraft' : 'minecraft');
    return version ? { ...version, directory, lastPlayed: lastLaunchOf(instance) } : [];
  });
  return [...played, ...versions];
}

/** The app keeps a profile's version in a database, so the game's own note of it has to pick the jar. */
function modrinth(root: string): Installation[] {
  const versions = versionsIn(join(root, 'meta'), root);
  const played = namesIn(join(root, 'profiles')).flatMap((name) => {
    const directory = join(root, 'profiles', name);
    const run = lastRunIn(directory);
    return run ? versions.map((version) => ({ ...version, ...run, directory })) : [];
  });
  return [...played, ...versions];
}

function curseForge(root: string): Installation[] {
  const versions = versionsIn(join(root, 'Install'), root);
  const played = namesIn(join(root, 'Instances')).flatMap((name) => {
    const directory = join(root, 'Instances', name);
    const instance = readRecord(join(directory, 'minecraftinstance.json'), CURSEFORGE_INSTANCE);
    const version = versions.find((each) => each.name === instance?.gameVersion);
    return version ? { ...version, directory, lastPlayed: timeOf(instance?.lastPlayed) } : [];
  });
  return [...played, ...versions];
}
