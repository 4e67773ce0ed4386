import type { LayeredMap } from '../../core/layered-map.ts';
import { stateKey } from '../../reload/shared-state.ts';
import type { AtlasId, AtlasLayout } from './atlas.ts';
import { LITTLE_ROOM, type Packing, packAll, type Room } from './layout.ts';
import type { SpriteShape } from './sprite-shape.ts';
import { type Finding, fitsPage } from './survey.ts';

/** Whether the GPU would allocate these pages now. WebGL publishes no limit on a texture's bytes. */
export type HasRoom = (layout: AtlasLayout) => boolean;

/** Published by whoever draws the atlases. */
export const GPU_HAS_ROOM = stateKey<HasRoom>('GPU has room');

/** Sprites are never shrunk below the game's own size, which every mip level divides. */
const SMALLEST_SIDE = 16;

export interface Fitted {
  readonly packing: Packing;
  /** One if sprites were shrunk. */
  readonly findings: readonly Finding[];
}

/**
 * A layout that the GPU takes: the usual one, else on smaller pages, which waste less, else with the largest sprites
 * halved until it fits. If none does, the usual one, whose upload then fails the reload.
 */
export async function packToFit(
  atlas: AtlasId,
  shapes: LayeredMap<SpriteShape>,
  { mipLevel, pageSize, room, hasRoom }: { mipLevel: number; pageSize: number; room: Room; hasRoom: HasRoom },
): Promise<Fitted> {
  const usual = await packAll(shapes, mipLevel, pageSize, room);
  if (hasRoom(usual.layout)) return { packing: usual, findings: [] };

  const shown = [...shapes].filter(([, shape]) => fitsPage(shape, mipLevel, pageSize));
  const [largestId, largest] = shown.reduce((a, b) => {
    const lead = sideOf(b[1]) - sideOf(a[1]);
    return lead > 0 || (lead === 0 && b[0] < a[0]) ? b : a;
  });
  for (let side = sideOf(largest); side >= SMALLEST_SIDE; side = Math.floor(side / 2)) {
    const tooLarge = shown.filter(([, shape]) => sideOf(shape) > side);
    const shrunk = shapes.with(tooLarge.map(([id, shape]) => [id, shrink(shape, side, mipLevel)]));
    const pageSizes = [pageSize, pageSize / 2, pageSize / 4];
    for (const size of pageSizes.filter((each) => fitsPage(shrink(largest, side, mipLevel), mipLevel, each))) {
      const packing = await packAll(shrunk, mipLevel, size, LITTLE_ROOM);
      if (!hasRoom(packing.layout)) continue;
      const message = `This GPU has no room for the atlas ${atlas} at full size, so ${tooLarge.length} of its sprites, such as this one, are drawn at ${side} pixels a side or less. Use fewer or smaller sprites to see every pixel.`;
      const fault = { severity: 'warning', code: 'atlas/shrunk', message } as const;
      return { packing, findings: tooLarge.length > 0 ? [{ atlas, sprite: largestId, fault }] : [] };
    }
  }
  return { packing: usual, findings: [] };
}

function sideOf({ width, height }: SpriteShape): number {
  return Math.max(width, height);
}

/** Halved until it is within `side`. Its edges must still halve exactly at every mip level. */
function shrink(shape: SpriteShape, side: number, mipLevel: number): SpriteShape {
  const divisor = 2 ** Math.max(0, Math.ceil(Math.log2(sideOf(shape) / side)));
  const [width, height] = [shape.width, shape.height].map(
    (each) => Math.ceil(each / divisor / 2 ** mipLevel) << mipLevel,
  );
  return { ...shape, width, height };
}
