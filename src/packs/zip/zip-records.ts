/** What a zip's headers say of a file. */
export interface MemberHeader {
  readonly path: string;
  readonly size: number;
  readonly storedSize: number;
  readonly crc: number;
  readonly deflated: boolean;
}

type Field = readonly [bytes: 2 | 4 | 8, value: number];

const UTF8_NAMES = 0x800;
/** 1 January 1980, the first day that a zip can name. */
const DOS_DATE = 0x21;
const MOST_PLAIN_ENTRIES = 0xfffe;
/** A larger size or offset needs zip64. */
export const MOST_PLAIN_BYTES = 0xfffffffe;
const IN_ZIP64 = 0xffffffff;
const [PLAIN_VERSION, ZIP64_VERSION] = [20, 45];

/** Its length depends only on the path, and on whether the size needs zip64. */
export function localHeader(member: MemberHeader): Uint8Array[] {
  const { fields, name, extra } = describe(member, []);
  return [record([4, 0x04034b50], ...fields), name, extra];
}

export function directoryHeader(member: MemberHeader, offset: number): Uint8Array[] {
  const isFar = offset > MOST_PLAIN_BYTES;
  const { fields, name, extra } = describe(member, isFar ? [offset] : []);
  // biome-ignore format: a row of the format's fields.
  return [record([4, 0x02014b50], fields[0], ...fields, [2, 0], [2, 0], [2, 0], [4, 0], [4, isFar ? IN_ZIP64 : offset]), name, extra];
}

/** What both headers hold. A file is never stored larger than it is. */
function describe(
  { path, size, storedSize, crc, deflated }: MemberHeader,
  farOffset: readonly number[],
): { fields: Field[]; name: Uint8Array; extra: Uint8Array } {
  const name = new TextEncoder().encode(path);
  const isHuge = size > MOST_PLAIN_BYTES;
  const wide = [...(isHuge ? [size, storedSize] : []), ...farOffset].map((value): Field => [8, value]);
  const extra = wide.length > 0 ? record([2, 1], [2, 8 * wide.length], ...wide) : record();
  const version = wide.length > 0 ? ZIP64_VERSION : PLAIN_VERSION;
  // biome-ignore format: a row of the format's fields.
  const fields: Field[] = [[2, version], [2, UTF8_NAMES], [2, deflated ? 8 : 0], [2, 0], [2, DOS_DATE], [4, crc], [4, isHuge ? IN_ZIP64 : storedSize], [4, isHuge ? IN_ZIP64 : size], [2, name.length], [2, extra.length]];
  return { fields, name, extra };
}

/** Of a directory of `count` headers and `size` bytes. */
export function endRecords(count: number, size: number, start: number): Uint8Array[] {
  const plainCount = Math.min(count, 0xffff);
  const [plainSize, plainStart] = [size, start].map((value) => Math.min(value, IN_ZIP64));
  const end = record(
    [4, 0x06054b50],
    [4, 0],
    [2, plainCount],
    [2, plainCount],
    [4, plainSize],
    [4, plainStart],
    [2, 0],
  );
  if (count <= MOST_PLAIN_ENTRIES && Math.max(size, start) <= MOST_PLAIN_BYTES) return [end];
  return [
    record([4, 0x06064b50], [8, 44], [2, 45], [2, 45], [8, 0], [8, count], [8, count], [8, size], [8, start]),
    record([4, 0x07064b50], [4, 0], [8, start + size], [4, 1]),
    end,
  ];
}

/** Little-endian. */
function record(...fields: Field[]): Uint8Array {
  const bytes = new Uint8Array(fields.reduce((sum, [width]) => sum + width, 0));
  let at = 0;
  for (const [width, value] of fields) {
    for (let byte = 0, rest = value; byte < width; byte++, rest = Math.floor(rest / 256)) bytes[at++] = rest % 256;
  }
  return bytes;
}
