import { AIR } from '../../core/blocks/registry.ts';
import { FaultError } from '../../core/problem.ts';
import type { GameVersion } from '../../core/versions.ts';
import { filesOf, type TestFiles } from '../../packs/testing/files-of.ts';
import { randomAt } from '../../world/terrain/noise.ts';
import type { CompileCommand } from '../functions/function.ts';
import type { GameData } from '../game-data.ts';
import { type LoadedData, loadData } from '../load-data.ts';
import type { LootContext } from '../loot/context.ts';

/** A language of three words. Any other line is its own command. */
export const compile: CompileCommand<string> = (text, scope) => {
  const [word, argument] = text.split(' ');
  if (word === 'effect') scope.remark({ kind: 'not_run', what: 'the command effect' });
  if (word === 'broken' || (word === 'needs' && !scope.has('predicate', argument))) {
    throw new FaultError('command/invalid', `Cannot compile ${text}.`);
  }
  return text;
};

/** Packs 'p0', 'p1'..., bottom first, with paths from inside `data/minecraft`. */
export async function load(contents: readonly TestFiles[], previous?: LoadedData<string>, version?: GameVersion) {
  const packs = await Promise.all(
    contents.map(async (files, at) => {
      const inPack = Object.entries(files).map(([path, content]) => [`data/minecraft/${path}`, content]);
      return { id: `p${at}`, layers: [{ files: await filesOf(Object.fromEntries(inPack)) }] };
    }),
  );
  return loadData({ packs, compile, previous, version });
}

export async function dataOf(...contents: TestFiles[]) {
  const outcome = await load(contents);
  if (!outcome.ok) throw new Error(outcome.problem.message);
  return outcome;
}

export function contextOf(data: GameData, rest: Partial<LootContext> = {}): LootContext {
  const world = { blockAt: () => AIR, biomeAt: () => 'minecraft:plains', score: () => undefined };
  return { data, world, random: randomAt(1, 0, 0), position: { x: 0, y: 0, z: 0 }, ...rest };
}
