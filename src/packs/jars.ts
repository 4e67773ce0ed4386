import { FaultError } from '../core/problem.ts';

interface Paths {
  has(path: string): boolean;
  keys(): Iterable<string>;
}

/** In every client jar, also those from before `version.json`. */
export const CLIENT_MAIN_CLASS = 'net/minecraft/client/main/Main.class';
/** The first is the bundler's list of the jars inside it. A client jar has the classes too. */
const SERVER_FILES = [
  'META-INF/versions.list',
  'net/minecraft/bundler/Main.class',
  'net/minecraft/server/Main.class',
  'net/minecraft/server/MinecraftServer.class',
];
const GAME_PACKAGES = /^(?:net\/minecraft|com\/mojang)\//;

/** By the file that its loader looks for. */
const ADD_ONS: readonly (readonly [path: string, name: string])[] = [
  ['fabric.mod.json', 'a Fabric mod'],
  ['quilt.mod.json', 'a Quilt mod'],
  ['META-INF/neoforge.mods.toml', 'a NeoForge mod'],
  ['META-INF/mods.toml', 'a Forge or NeoForge mod'],
  ['mcmod.info', 'a Forge mod'],
  ['plugin.yml', 'a server plugin'],
  ['paper-plugin.yml', 'a server plugin'],
  ['bungee.yml', 'a server plugin'],
  ['velocity-plugin.json', 'a server plugin'],
  ['META-INF/sponge_plugins.json', 'a server plugin'],
];
const INSTALLER =
  /^(?:install_profile\.json$|net\/fabricmc\/installer\/|org\/quiltmc\/installer\/|optifine\/Installer\.class$)/;

export const WHERE_THE_CLIENT_IS = "The game's client jar is .minecraft/versions/<version>/<version>.jar.";

/** A third of a client jar's entries. Nothing reads them, and the main classes are enough to know the jar by. */
export function isGameCode(path: string): boolean {
  return (
    path.endsWith('.class') && GAME_PACKAGES.test(path) && path !== CLIENT_MAIN_CLASS && !SERVER_FILES.includes(path)
  );
}

/** 'a Fabric mod', if the files are those of a mod or a plugin. */
export function addOnOf(paths: Paths): string | undefined {
  return ADD_ONS.find(([path]) => paths.has(path))?.[1];
}

/** Throws a `FaultError` for the server's jar, and for a mod's or a plugin's that is not also a pack. */
export function refuseKnownJars(paths: Paths): void {
  if (paths.has(CLIENT_MAIN_CLASS)) return;
  const addOn = addOnOf(paths);
  // Old servers have a pack.mcmeta of their own.
  if (!addOn && SERVER_FILES.some((path) => paths.has(path))) throw serverJar();
  if (!addOn || paths.has('pack.mcmeta')) return;
  const message = `This is ${addOn}, not the game. It has no pack.mcmeta at its top, so it is no pack either. ${WHERE_THE_CLIENT_IS}`;
  throw new FaultError('pack/mod-jar', message);
}

/** For files that are no pack and no client: what Java program they are instead, if any. */
export function otherProgram(paths: Paths): FaultError | undefined {
  const all = [...paths.keys()];
  if (all.some((path) => INSTALLER.test(path)))
    return otherJar("This is a mod loader's installer or starter, not the game.");
  if (all.some((path) => path.endsWith('.class'))) return otherJar('This is a Java program, but not the game.');
  const isBare = paths.has('META-INF/MANIFEST.MF') && !all.some((path) => /^(assets|data)\//.test(path));
  return isBare ? otherJar("This jar holds nothing of the game: it may be a launcher's stub.") : undefined;
}

export function emptyJar(): FaultError {
  return otherJar(
    "This jar is empty, as a mod loader's is in the launcher: its profile uses the jar of a plain version.",
  );
}

export function serverJar(): FaultError {
  const message = `This is a server's jar, which has no textures or models. ${WHERE_THE_CLIENT_IS}`;
  return new FaultError('pack/server-jar', message);
}

export function otherJar(what: string): FaultError {
  return new FaultError('pack/other-jar', `${what} ${WHERE_THE_CLIENT_IS}`);
}
