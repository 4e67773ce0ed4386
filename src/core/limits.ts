const MiB = 1024 * 1024;

/** Past these, input is refused at once: judged by headers, before anything is allocated. */
export const LIMITS = {
  packEntries: 1_000_000,
  fileBytes: 512 * MiB,
  imagePixels: 134_217_728,
  spritePixelsPerReload: 4_294_967_296,
  /** Not refused: past this, the largest sprites are drawn smaller. */
  fullSizeSpritePixels: 536_870_912,
  fontPixelsPerReload: 536_870_912,
  jsonBytes: 64 * MiB,
  jsonBytesPerReload: 1024 * MiB,
  jsonDepth: 256,
  /** Texts, lists and objects in one file. Each may cost hundreds of bytes, however short it is written. */
  jsonValues: 8_000_000,
  /** Of a structure or schematic. A world streams, and has no limit. */
  buildCells: 64_000_000,
  /** That of the tallest dimension that the game allows. */
  buildHeight: 4064,
  /** One chunk of a world, inflated. */
  chunkBytes: 128 * MiB,
} as const;

/** Problems of one code in one file. A generated file can hold millions, which nobody would read. */
export const MOST_ALIKE = 10_000;
