/** How often a frame can be halved in both directions. */
export function halvings({ width, height }: { readonly width: number; readonly height: number }): number {
  const sides = width | height;
  return 31 - Math.clz32(sides & -sides);
}
