import { FaultError } from '../../core/problem.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { readZipEntries } from '../../packs/zip/directory.ts';
import { readStoredEntries } from '../../packs/zip/entry-data.ts';
import { blobSource } from '../../zpak/range-source.ts';
import { type HexGlyphs, LINE_FEED } from './unihex.ts';

const COLON = 58;
const CARRIAGE_RETURN = 13;
const BITMAP_DIGITS = [32, 64, 96, 128];
const CODE_POINTS = 0x110000;

/** Reads a zip of `.hex` files. The last line for a code point wins. Throws a `FaultError`. */
export async function readHexZip(zip: Uint8Array<ArrayBuffer>): Promise<HexGlyphs> {
  const source = blobSource(new Blob([zip]));
  const entries = (await readZipEntries(source)).filter(({ path }) => path.endsWith('.hex'));
  const stored = await readStoredEntries(source, entries);
  const files = entries.map(({ method, size }, at) => unpackFile({ bytes: stored[at], method, size }));

  const text = new Uint8Array(files.reduce((sum, file) => sum + file.length + 1, 0)).fill(LINE_FEED);
  const startOf = new Uint32Array(CODE_POINTS);
  let offset = 0;
  for (const [index, file] of files.entries()) {
    text.set(file, offset);
    for (let at = offset, line = 1; at < offset + file.length; line++) {
      const colon = skipDigits(text, at);
      const end = skipDigits(text, colon + 1);
      const complaint = complaintOf(text, at, colon, end);
      if (complaint) throw new FaultError('font/invalid-hex', `Line ${line} of ${entries[index].path} ${complaint}`);
      startOf[Number.parseInt(String.fromCharCode(...text.subarray(at, colon)), 16)] = colon + 1;
      at = end + 1;
    }
    offset += file.length + 1;
  }
  const present: number[] = [];
  for (let codePoint = 0; codePoint < CODE_POINTS; codePoint++) if (startOf[codePoint] > 0) present.push(codePoint);
  return { text, codePoints: Int32Array.from(present), starts: Uint32Array.from(present, (each) => startOf[each]) };
}

function skipDigits(text: Uint8Array, start: number): number {
  let at = start;
  while ((text[at] >= 48 && text[at] <= 57) || (text[at] >= 65 && text[at] <= 70)) at++;
  return at;
}

function complaintOf(text: Uint8Array, start: number, colon: number, end: number): string | undefined {
  if (text[colon] !== COLON || colon - start < 4 || colon - start > 6) {
    return 'must begin with 4 to 6 upper-case hex digits and a colon.';
  }
  if (text[end] === CARRIAGE_RETURN) return 'ends in CRLF. Save the file with LF line endings.';
  if (text[end] === LINE_FEED && BITMAP_DIGITS.includes(end - colon - 1)) return undefined;
  return 'must have 32, 64, 96 or 128 upper-case hex digits after its colon.';
}
