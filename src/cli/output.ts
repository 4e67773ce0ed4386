import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { quote } from '../zpak/errors.ts';

export interface OutputKind {
  readonly name: string;
  /** Every file of the kind starts with one of these. */
  readonly starts: readonly string[];
}

export const ARCHIVE_KINDS = {
  zip: { name: 'zip', starts: ['PK\x03\x04', 'PK\x05\x06'] },
  zpak: { name: '.zpak', starts: ['ZPAK'] },
} as const satisfies Record<string, OutputKind>;

export const FORCE_OPTION = { force: { type: 'boolean' } } as const;

interface OutputRules {
  readonly inputs: readonly string[];
  readonly kind: OutputKind;
  /** Lets a file of another kind be replaced, but never an input. */
  readonly force?: boolean;
}

/** Whatever links, mounts and letter case lie between the two names. */
export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

/** Throws if writing `output` would cost the user a file, as the slip `zpack pack a.zip b.zip` would. */
export function checkOutput(output: string, { inputs, kind, force }: OutputRules): void {
  const stats = statSync(output, { throwIfNoEntry: false });
  if (!stats) return;
  if (!stats.isFile()) throw new Error(`${quote(output)} is not a file. Name the file to write.`);
  if (inputs.some((input) => isSameFile(input, output))) {
    throw new Error(`${quote(output)} is the input. Choose another name for the output.`);
  }
  if (force || stats.size === 0 || kind.starts.some((start) => startsWith(output, Buffer.from(start)))) return;
  throw new Error(`${quote(output)} exists, and is no ${kind.name}. Choose another name, or replace it with --force.`);
}

function startsWith(path: string, expected: Buffer): boolean {
  const descriptor = openSync(path, 'r');
  try {
    const start = Buffer.alloc(expected.length);
    readSync(descriptor, start);
    return start.equals(expected);
  } finally {
    closeSync(descriptor);
  }
}
