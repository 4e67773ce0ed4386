import { namespaceOf } from '../../../core/identifier.ts';
import { ContentError, type Problem } from '../../../core/problem.ts';
import { holdsUsableData } from '../../../data/built-in.ts';
import { loadData } from '../../../data/load-data.ts';
import { memoryFiles } from '../../../packs/memory-files.ts';
import type { StackedPack } from '../../../packs/pack.ts';
import { readJsonBytes } from '../../../packs/unpack-file.ts';
import type { TaskRunner } from '../../../reload/tasks.ts';
import { compileCommand } from '../../../server/commands/compile.ts';
import { loadPacks, type NamedStack } from './open-packs.ts';

const EMPTY_TAG = new TextEncoder().encode('{"values":[]}');

const compileTrustingly: typeof compileCommand = (text, scope) =>
  compileCommand(text, {
    has: (kind, id) => scope.has(kind, id) || namespaceOf(id) === 'minecraft',
    notRun: (what) => scope.notRun(what),
    oldDialect: (what) => scope.oldDialect(what),
  });

/** The problems of opening a world with the data packs. Without the game's data, its ids are taken on trust. */
export async function checkData(stack: NamedStack, runner: TaskRunner): Promise<Problem[]> {
  const loaded = await loadPacks(stack, 'data');
  const dropped = loaded.flatMap((pack) => (pack.ok ? [] : pack.problem));
  const packs = loaded.flatMap((pack) => (pack.ok ? pack.stacked : []));
  if (packs.length === 0) return dropped;

  const { base, version } = stack;
  const hasGameData = base.files !== base.artFiles && holdsUsableData(base);
  const files = hasGameData ? base.files : base.artFiles;
  const compile = hasGameData ? compileCommand : compileTrustingly;

  // A tag that lacks one of the game's is dropped, with all that uses it. Empty ones stand in until none is asked for.
  const standIns = new Map<string, Uint8Array>();
  for (;;) {
    const vanilla = { id: base.stacked.id, layers: [{ files: await memoryFiles(standIns) }, { files }] };
    const { problems } = await loadData({ packs: [vanilla, ...packs], compile, version, runner }).catch((error) => {
      if (error instanceof ContentError) return { problems: [error.problem] };
      throw error;
    });
    if (hasGameData) return [...dropped, ...problems];
    const wanted = (await Promise.all(problems.map((problem) => wantedGameTags(problem, packs))))
      .flat()
      .filter((path) => !standIns.has(path));
    if (wanted.length === 0) return [...dropped, ...problems.filter((problem) => !missesGameData(problem))];
    for (const path of wanted) standIns.set(path, EMPTY_TAG);
  }
}

/** A problem names only the first tag that its file lacks. The others are read from it, or each would cost a load. */
async function wantedGameTags({ code, message, ...at }: Problem, packs: readonly StackedPack[]): Promise<string[]> {
  const [, registry, path] =
    /^The (\S+) tag \S+ is dropped, since it requires [^:]*#minecraft:([\w./-]*\w)/.exec(message) ?? [];
  if (code !== 'tag/missing-value' || !path || registry === 'function') return [];
  const source = packs.find(({ id }) => id === at.pack)?.layers[0].files;
  const text = source?.files.has(at.path) ? new TextDecoder().decode(await readJsonBytes(source, at.path)) : '';
  const others = Array.from(text.matchAll(/"#(?:minecraft:)?([a-z0-9_./-]+)"/g), ([, other]) => other);
  return [path, ...others].map((each) => `data/minecraft/tags/${registry}/${each}.json`);
}

function missesGameData({ code, message }: Problem): boolean {
  return code === 'data/missing-reference' && /names the (?!function)[^:]*[ #]minecraft:/.test(message);
}
