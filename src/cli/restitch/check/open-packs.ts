import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fillsIn } from '../../../authoring/advice/claims.ts';
import { FaultError, type Problem, problemAt } from '../../../core/problem.ts';
import { findVersion, type GameVersion, LATEST_VERSION, type Tree } from '../../../core/versions.ts';
import { builtInArchive } from '../../../node/built-client.ts';
import { diskSource } from '../../../node/disk-source.ts';
import { openJar } from '../../../node/open-jar.ts';
import { type OpenedBase, openBase } from '../../../packs/base.ts';
import { inspectPack } from '../../../packs/inspect.ts';
import { type LoadedPack, loadPack } from '../../../packs/load-pack.ts';
import type { OpenedSource } from '../../../packs/pack-source.ts';
import { initHash } from '../../../zpak/hash.ts';

export interface StackFlags {
  readonly base?: string;
  readonly version?: string;
}

export interface NamedPack {
  readonly id: string;
  /** As typed. */
  readonly path: string;
  /** Or why it is no pack. */
  readonly opened: (OpenedSource & { readonly trees: Readonly<Record<Tree, boolean>> }) | Problem;
}

export interface NamedStack {
  readonly base: OpenedBase;
  /** Bottom first. */
  readonly packs: readonly NamedPack[];
  /** The one that packs are judged by. */
  readonly version: GameVersion;
}

export const STACK_OPTIONS = { base: { type: 'string' }, version: { type: 'string' } } as const;

/** Throws at wrong use. What is wrong with a pack is a problem instead. */
export async function openStack(paths: readonly string[], flags: StackFlags): Promise<NamedStack> {
  const asked = flags.version === undefined ? undefined : findVersion(flags.version);
  if (flags.version !== undefined && !asked) {
    throw new Error(`There is no version "${flags.version}". Name a release, such as 1.21.4 or ${LATEST_VERSION.id}.`);
  }
  await initHash();
  const names = paths.map((path) => basename(resolve(path)));
  const isUnique = (name: string): boolean => names.indexOf(name) === names.lastIndexOf(name);
  const twice = paths.find((path, at) => paths.findIndex((other) => resolve(other) === resolve(path)) < at);
  if (twice) throw new Error(`${twice} is named twice.`);
  const [base, ...packs] = await Promise.all([
    openVanilla(flags.base),
    ...paths.map((path, at) => openPack(`file/${isUnique(names[at]) ? names[at] : path}`, path)),
  ]);
  return { base, packs, version: asked ?? base.version };
}

async function openVanilla(path: string | undefined): Promise<OpenedBase> {
  const [permanent, art] = ['restitch', 'vanilla'].map((name) => diskSource(builtInArchive(name)));
  if (path === undefined) return openBase({ permanent, art, fillsIn }, false);
  if (!existsSync(path)) throw new Error(`There is no file ${path}.`);
  const { files, version } = await openJar(path);
  const source = { open: async () => ({ files, base: version }), forget: () => {} };
  return openBase({ permanent, art, fillsIn, jar: { name: path, source } }, false);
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
