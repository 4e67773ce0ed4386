import { CommandSyntaxError, Reader } from './reader.ts';

/** Reads a value, or throws the reader's `fault`. */
export type ArgumentType<Value> = (reader: Reader) => Value;

/** One way for a command to go on. Branches are made as they are reached, so each sees the values read before it. */
export type Branch<Result> =
  | { readonly kind: 'end'; readonly result: Result }
  | { readonly kind: 'word'; readonly label: string; readonly next: () => readonly Branch<Result>[] }
  | { readonly kind: 'argument'; readonly label: string; readonly read: ArgumentType<readonly Branch<Result>[]> };

/** The command may stop here, and then means `result`. */
export function end<Result>(result: Result): Branch<Result> {
  return { kind: 'end', result };
}

export function word<Result>(label: string, next: () => readonly Branch<Result>[]): Branch<Result> {
  return { kind: 'word', label, next };
}

export function argument<Value, Result>(
  name: string,
  type: ArgumentType<Value>,
  next: (value: Value) => readonly Branch<Result>[],
): Branch<Result> {
  return { kind: 'argument', label: `<${name}>`, read: (reader) => next(type(reader)) };
}

const ANY_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function unexpected<Result>(branches: readonly Branch<Result>[], reader: Reader): CommandSyntaxError {
  const labels = new Set(branches.map((branch) => (branch.kind === 'end' ? 'the end of the command' : branch.label)));
  const found = reader.token();
  const expected = ANY_OF.format(labels);
  return reader.fault(
    found ? `Expected ${expected}, but found '${found}'` : `Incomplete command: expected ${expected}`,
  );
}

/** Follows the first branch that leads to an end. If none does, throws the error of the one that got farthest. */
export function parseBranches<Result>(branches: readonly Branch<Result>[], text: string, cursor = 0): Result {
  let farthest: CommandSyntaxError | undefined;
  for (const branch of branches) {
    const reader = new Reader(text, cursor);
    if (reader.atEnd !== (branch.kind === 'end')) continue;
    if (branch.kind === 'end') return branch.result;
    if (branch.kind === 'word' && reader.token() !== branch.label) continue;
    try {
      const next = branch.kind === 'word' ? branch.next() : branch.read(reader);
      return parseBranches(next, text, reader.cursor);
    } catch (error) {
      if (!(error instanceof CommandSyntaxError)) throw error;
      if (!farthest || error.cursor > farthest.cursor) farthest = error;
    }
  }
  throw farthest ?? unexpected(branches, new Reader(text, cursor));
}
