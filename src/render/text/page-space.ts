/** The room on a glyph page, as a tree of rectangles. Cells pack from the top left, one texel apart. */
export class PageSpace {
  readonly #box: readonly [x: number, y: number, width: number, height: number];
  #parts: readonly PageSpace[] | undefined;

  constructor(x: number, y: number, width: number, height: number) {
    this.#box = [x, y, width, height];
  }

  /** The top left of a free place, which is taken from now on. */
  take(width: number, height: number): readonly [x: number, y: number] | undefined {
    const [x, y, across, down] = this.#box;
    if (width > across || height > down) return undefined;
    if (!this.#parts && width === across && height === down) {
      this.#parts = [];
      return [x, y];
    }
    this.#parts ??=
      across - width > down - height
        ? [new PageSpace(x, y, width, down), new PageSpace(x + width + 1, y, across - width - 1, down)]
        : [new PageSpace(x, y, across, height), new PageSpace(x, y + height + 1, across, down - height - 1)];
    return this.#parts[0]?.take(width, height) ?? this.#parts[1]?.take(width, height);
  }
}
