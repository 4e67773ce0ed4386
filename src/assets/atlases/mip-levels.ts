/** How often a frame can be halved in both directions. */
export function halvings({ width, height }: { readonly width: number; readonly height: number }): number {
  const sides = width | height;
  return 31 - Math.clz32(sides & -sides);
}

/** Where a level starts, among levels laid end to end. */
export function levelOffset(pixelCount: number, level: number): number {
  let offset = 0;
  for (let below = 0; below < level; below++) offset += pixelCount >> (2 * below);
  return offset;
}
