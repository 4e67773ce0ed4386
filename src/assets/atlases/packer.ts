/** An unused rectangle of a page. */
export interface Space {
  readonly page: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/**
 * Takes a rectangle from the top left of the newest space that holds it, and leaves the rest in `spaces`.
 * Given the tallest first, this fills a page row by row.
 */
export function takeSpace(spaces: Space[], width: number, height: number): Space | undefined {
  let at = spaces.length - 1;
  while (at >= 0 && (spaces[at].width < width || spaces[at].height < height)) at--;
  if (at < 0) return undefined;
  const [space] = spaces.splice(at, 1);
  const { page, x, y } = space;
  if (space.height > height) spaces.push({ page, x, y: y + height, width: space.width, height: space.height - height });
  if (space.width > width) spaces.push({ page, x: x + width, y, width: space.width - width, height });
  return space;
}
