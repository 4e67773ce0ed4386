import { Gunzip } from 'fflate';
import type { RangeSource } from '../../zpak/range-source.ts';

export type FileKind = 'nbt' | 'bedrock structure' | 'bedrock level' | 'region';

/** Enough for a gzip header with a name, and the codes of a first block. */
const START_BYTES = 1024;
const BUILD_NAME = /\.(nbt|schem|schematic|litematic|mcstructure)$/i;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** What files of builds are called. It only finds them in a folder, and names the fault of one that is spoilt. */
export const isBuildName = (name: string): boolean => BUILD_NAME.test(name);

/** What the first bytes of a gzip stream hold. */
export function inflatedStart(start: Uint8Array): Uint8Array | undefined {
  let first: Uint8Array | undefined;
  try {
    new Gunzip((piece) => {
      if (piece.length > 0) first ??= piece;
    }).push(start);
  } catch {
    // It is then no NBT, as far as can be told.
  }
  return first;
}

/** A root compound, with a name of a usual length. */
const startsNbt = (bytes: Uint8Array | undefined): boolean => bytes?.[0] === 10 && bytes[1] === 0;

/** Bedrock's is little-endian, after a version and its length. */
export function isBedrockLevel(start: Uint8Array, size: number): boolean {
  return start[8] === 10 && new DataView(start.buffer, start.byteOffset).getUint32(4, true) === size - 8;
}

/** By its first bytes. Its name counts only if those say nothing. */
export async function kindOfFile(name: string, file: RangeSource): Promise<FileKind | undefined> {
  const start = await file.read(0, Math.min(file.size, START_BYTES));
  const text = String.fromCharCode(...start.subarray(0, 20));
  if (/^(PK|ZPAK)/.test(text)) return undefined;
  if (text === '\n\0\0\x03\x0e\0format_version') return 'bedrock structure';
  if (isBedrockLevel(start, file.size)) return 'bedrock level';
  if (startsNbt(isGzip(start) ? inflatedStart(start) : start) || isBuildName(name)) return 'nbt';
  return /\.mc[ar]$/i.test(name) ? 'region' : undefined;
}
