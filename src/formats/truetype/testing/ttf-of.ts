export const shorts = (...values) => values.flatMap((value) => [(value >> 8) & 255, value & 255]);
export const longs = (...values) => values.flatMap((value) => shorts(value >>> 16, value));
const zeros = (count) => Array(count).fill(0);

/**
 * A TrueType font of 1000 units to the em. 'A' is a square of side 500 on the baseline, with an advance of 640.
 * 'B' is 'A' moved 200 to the right, as a composite, with an advance of 1000. `tables` replaces tables, or removes
 * them. `start` is where the font will lie in a collection.
 */
export function ttfOf({ signature = 0x10000, tables: changed = {}, start = 0 } = {}) {
  const square = [...shorts(1, 0, 0, 500, 500, 3, 0), 1, 1, 1, 1, ...shorts(0, 0, 500, 0), ...shorts(0, 500, 0, -500)];
  const moved = shorts(-1, 200, 0, 700, 500, 3, 1, 200, 0);
  const tables = Object.entries({
    cmap: [...shorts(0, 1, 3, 1, 0, 12), ...shorts(4, 32, 0, 4, 4, 1, 0, 66, 0xffff, 0, 65, 0xffff, -64, 1, 0, 0)],
    glyf: [...square, ...moved],
    head: [...zeros(18), ...shorts(1000), ...zeros(34)],
    hhea: [...zeros(4), ...shorts(900, 0x10000 - 350), ...zeros(26), ...shorts(3)],
    hmtx: shorts(0, 0, 640, 0, 1000, 200),
    loca: shorts(0, 0, square.length / 2, (square.length + moved.length) / 2),
    maxp: shorts(1, 0, 3),
    ...changed,
  }).filter(([, bytes]) => bytes);
  let offset = start + 12 + 16 * tables.length;
  const records = tables.flatMap(([name, bytes]) => {
    offset += bytes.length;
    return [...new TextEncoder().encode(name), ...longs(0, offset - bytes.length, bytes.length)];
  });
  const header = [...longs(signature), ...shorts(tables.length, 0, 0, 0)];
  return Uint8Array.from([...header, ...records, ...tables.flatMap(([, bytes]) => bytes)]);
}
