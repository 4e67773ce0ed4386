import { VANILLA } from '../core/built-in.ts';
import { compareText, fileIdOf, idOfFile } from '../core/identifier.ts';
import { type FileLocation, problemAt } from '../core/problem.ts';
import { ONCE_PLURAL } from '../core/version-rules.ts';
import type { DataContext, Entries } from './folders.ts';
import { NOT_CHECKED, NOT_RUN_HERE } from './notes.ts';
import { DATA_RULES } from './rules.ts';

interface Tally {
  readonly what: string;
  first: FileLocation;
  count: number;
}

/** Files by pack and by what is said of them, so that thousands of them make one problem. */
function tally(findings: Iterable<readonly [what: string, file: FileLocation]>): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const [what, file] of findings) {
    const key = `${file.pack}\n${what}`;
    const each = tallies.get(key) ?? { what, first: file, count: 0 };
    tallies.set(key, each);
    each.count++;
    if (file.path < each.first.path) each.first = file;
  }
  return [...tallies].sort(([a], [b]) => compareText(a, b)).map(([, each]) => each);
}

const files = (count: number): string => (count === 1 ? '1 file' : `${count} files`);

/** The game's own data is left out: no author can act on a note about it. */
export function countNotes(context: DataContext, folders: readonly Entries[]): Promise<void> {
  return context.memo('not run', folders, (reader) => {
    const entries = folders.flatMap((folder) => [...folder.values()]).filter(({ file }) => file.pack !== VANILLA);
    const talliesOf = (key: 'notRun' | 'unchecked'): Tally[] =>
      tally(entries.flatMap((entry) => entry[key]?.map((what) => [what, entry.file] as const) ?? []));
    for (const { what, first, count } of talliesOf('notRun')) {
      const message = `Not run here: ${what}, in ${files(count)} of this pack.`;
      reader.report(problemAt(first, { severity: 'info', code: NOT_RUN_HERE, message }));
    }
    const unchecked = talliesOf('unchecked');
    for (const pack of new Set(unchecked.map(({ first }) => first.pack))) {
      const own = unchecked.filter(({ first }) => first.pack === pack);
      const message = `Not checked: ${own.map(({ what, count }) => `${what} (${files(count)})`).join('; ')}.`;
      reader.report(problemAt(own[0].first, { severity: 'info', code: NOT_CHECKED, message }));
    }
  });
}

const EXTENSIONS: Readonly<Record<string, string>> = { function: '.mcfunction', structure: '.nbt' };

/**
 * In every version's snapshot, the ids with an "s" are those of the spelling that it does not read. A file that lies in
 * both folders is there for other versions, and is no mistake.
 */
export function warnOfPluralFolders(context: DataContext): Promise<void> {
  return context.memo('plural folders', [], (reader) => {
    const unread = ONCE_PLURAL.map((folder) => [folder, EXTENSIONS[folder] ?? '.json']).flatMap(([folder, extension]) =>
      reader.list(`${folder}s`, extension).flatMap((fileId) => {
        const file = reader.get(fileId);
        const twin = reader.get(fileIdOf(idOfFile(fileId, `${folder}s`, extension), folder, extension));
        return file && twin?.pack !== file.pack ? [[folder, file] as const] : [];
      }),
    );
    for (const { what, first, count } of tally(unread)) {
      const message = context.shared.get(DATA_RULES).grammar.rules.singularFolders
        ? `The folder "${what}s" (${files(count)}) is not read since 1.21. Rename it to "${what}".`
        : `The folder "${what}" (${files(count)}) is not read before 1.21. Rename it to "${what}s".`;
      reader.report(problemAt(first, { severity: 'warning', code: 'data/plural-folder', message }));
    }
  });
}
