import { FaultError } from '../../core/problem.ts';
import type { RangeSource } from '../../zpak/range-source.ts';

const UNPACK = 'which the game cannot read. Unpack it, then add the folder or a zip of it.';

/** By how the file starts. */
const KINDS: readonly (readonly [start: RegExp, code: string, message: string])[] = [
  [/^$/, 'pack/cut-off', 'The file is empty. Download it again.'],
  [/^PK/, 'pack/cut-off', 'The zip is cut off: its index of files, at the end, is missing. Download it again.'],
  [
    /^\0.{3}\0.\0\0Mac OS X/s,
    'pack/not-an-archive',
    'This is only the note that macOS keeps beside a file. Add the file of the same name without "._".',
  ],
  [/^Rar!/, 'pack/rar', `This is a RAR archive, ${UNPACK}`],
  [/^7z\xbc\xaf/, 'pack/7z', `This is a 7z archive, ${UNPACK}`],
  [/^.\x8b|^.{257}ustar/s, 'pack/tar', `This is a gzip or tar archive, ${UNPACK}`],
  [
    /^(\xef\xbb\xbf)?\s*<(!doctype|html)/i,
    'pack/not-an-archive',
    'This is a web page, not a zip. Open the link in a browser, and download the pack from there.',
  ],
];

/** The first bytes of a source, one character each. */
export async function readSignature(source: RangeSource): Promise<string> {
  return source.size === 0 ? '' : String.fromCharCode(...(await source.read(0, Math.min(source.size, 262))));
}

/** What a source without a central directory is instead. */
export async function notAZip(source: RangeSource): Promise<FaultError> {
  const signature = await readSignature(source);
  const kind = KINDS.find(([start]) => start.test(signature));
  if (kind) return new FaultError(kind[1], kind[2]);
  return new FaultError(
    'pack/not-an-archive',
    'This is neither a zip nor a .zpak. A pack is one of those, or a folder.',
  );
}
