import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fillsIn } from '../../../authoring/advice/claims.ts';
import { FaultError, type Problem, problemAt } from '../../../core/problem.ts';
import { findVersion, type GameVersion, haveSameFormats, type Tree } from '../../../core/versions.ts';
import { builtInArchive } from '../../../node/built-client.ts';
import { diskSource } from '../../../node/disk-source.ts';
import { assetIndexSource } from '../../../node/launchers/asset-objects.ts';
import { type OpenedBase, openBase } from '../../../packs/base.ts';
import { inspectPack } from '../../../packs/inspect.ts';
import { type LoadedPack, loadPack } from '../../../packs/load-pack.ts';
import { type PackOfKind, sharedVersions } from '../../../packs/own-version.ts';
import type { OpenedSource } from '../../../packs/pack-source.ts';
import { initHash } from '../../../zpak/hash.ts';
import { printable } from '../../terminal.ts';
import { findGame, GAME_OPTIONS, type Game, type GameFlags } from '../find-game.ts';
import { releaseNamed } from './version-list.ts';

export interface StackFlags extends GameFlags {
  readonly version?: string;
}

export type OpenedPack = OpenedSource & PackOfKind;

export interface NamedPack {
  readonly id: string;
  /** As typed. */
  readonly path: string;
  /** Or why it is no pack. */
  readonly opened: OpenedPack | Problem;
}

export interface NamedStack {
  readonly base: OpenedBase;
  /** Bottom first. */
  readonly packs: readonly NamedPack[];
  /** The one that packs are judged by. */
  readonly version: GameVersion;
}

export const STACK_OPTIONS = { ...GAME_OPTIONS, version: { type: 'string' } } as const;

/** Throws at wrong use. What is wrong with a pack is a problem instead. */
export async function openStack(paths: readonly string[], flags: StackFlags): Promise<NamedStack> {
  const packs = await openPacks(paths);
  const { game, version } = await gameFor(packs, flags, flags.version);
  if (game && game.jar !== flags.base) console.error(printable(`Using ${game.version.id}, from ${game.jar}.`));
  const base = await openVanilla(game);
  return { base, packs, version: version ?? base.version };
}

export async function openPacks(paths: readonly string[]): Promise<NamedPack[]> {
  await initHash();
  const names = paths.map((path) => basename(resolve(path)));
  const isUnique = (name: string): boolean => names.indexOf(name) === names.lastIndexOf(name);
  const twice = paths.find((path, at) => paths.findIndex((other) => resolve(other) === resolve(path)) < at);
  if (twice) throw new Error(`${twice} is named twice.`);
  return Promise.all(paths.map((path, at) => openPack(`file/${isUnique(names[at]) ? names[at] : path}`, path)));
}

export function openedPacks(packs: readonly NamedPack[]): OpenedPack[] {
  return packs.flatMap(({ opened }) => ('severity' in opened ? [] : opened));
}

/** The jar that the flags ask for, and the version to judge by: the one `asked` for, or else the jar's. */
export async function gameFor(
  packs: readonly NamedPack[],
  flags: GameFlags,
  asked: string | undefined,
): Promise<{ game?: Game; version?: GameVersion }> {
  if (flags.minecraft === undefined) {
    const version = asked === undefined ? undefined : releaseNamed(asked);
    const game = await findGame(flags);
    return { game, version: version ?? game?.version };
  }
  const declared = await sharedVersions(openedPacks(packs));
  const suits = (version: GameVersion): boolean => declared.some((each) => haveSameFormats(each, version));
  const game = await findGame(flags, { version: asked, paths: packs.map(({ path }) => path), suits });
  return { game, version: findVersion(asked ?? '') ?? game?.version };
}

export function openVanilla(game: Game | undefined): Promise<OpenedBase> {
  const [permanent, art] = ['restitch', 'vanilla'].map((name) => diskSource(builtInArchive(name)));
  if (!game) return openBase({ permanent, art, fillsIn }, false);
  const source = { open: async () => ({ files: game.files, base: game.version }), forget: () => {} };
  const index = game.installation?.assetIndex;
  const assetIndex = index && existsSync(index) ? assetIndexSource(index) : undefined;
  return openBase({ permanent, art, fillsIn, jar: { name: game.jar, source }, assetIndex }, false);
}

async function openPack(id: string, path: string): Promise<NamedPack> {
  if (!existsSync(path)) throw new Error(`There is no file or folder ${path}.`);
  try {
    const opened = await diskSource(path).open();
    const { base, trees } = await inspectPack(opened.files);
    if (base) throw new Error(`${path} is a client jar. Name it with --base.`);
    return { id, path, opened: { ...opened, trees } };
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    return { id, path, opened: problemAt({ pack: id, path: '' }, error.toFault()) };
  }
}

/** The packs of one kind. One that has no data counts as a resource pack. */
export async function loadPacks({ packs, version }: NamedStack, tree: Tree): Promise<LoadedPack[]> {
  const loading = packs.map(async ({ id, opened }): Promise<LoadedPack[]> => {
    if ('severity' in opened) return tree === 'assets' ? [{ ok: false, problem: opened }] : [];
    const belongs = opened.trees[tree] || (tree === 'assets' && !opened.trees.data);
    return belongs ? [await loadPack({ ...opened, id, tree, version })] : [];
  });
  return (await Promise.all(loading)).flat();
}
