/** In the order of their `§` codes, 0 to f. */
const NAMED_COLORS = new Map([
  ['black', '#000000'],
  ['dark_blue', '#0000aa'],
  ['dark_green', '#00aa00'],
  ['dark_aqua', '#00aaaa'],
  ['dark_red', '#aa0000'],
  ['dark_purple', '#aa00aa'],
  ['gold', '#ffaa00'],
  ['gray', '#aaaaaa'],
  ['dark_gray', '#555555'],
  ['blue', '#5555ff'],
  ['green', '#55ff55'],
  ['aqua', '#55ffff'],
  ['red', '#ff5555'],
  ['light_purple', '#ff55ff'],
  ['yellow', '#ffff55'],
  ['white', '#ffffff'],
]);

export const COLORS_BY_CODE: ReadonlyMap<string, string> = new Map(
  [...NAMED_COLORS.values()].map((color, index) => [index.toString(16), color]),
);

/** '#rrggbb' for a colour's name or number, or undefined if the game would refuse it. */
export function parseColor(text: string): string | undefined {
  const digits = /^#0*([0-9a-f]{1,6})$/i.exec(text)?.[1];
  return digits === undefined ? NAMED_COLORS.get(text) : `#${digits.toLowerCase().padStart(6, '0')}`;
}
