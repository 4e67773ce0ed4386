import { compareText, type Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import type { Fault } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { AtlasId } from './atlas.ts';
import { halvings } from './mip-levels.ts';
import type { SpriteShape } from './sprite-shape.ts';

export interface StitchSettings {
  /** 0 for an atlas without mipmaps. */
  readonly mipLevels: number;
  readonly maxPageSize: number;
}

/** A fault that is laid at the image of a sprite. */
export interface Finding {
  readonly atlas: AtlasId;
  readonly sprite: Id;
  readonly fault: Fault;
  /** The atlases whose sources are the cause, if the image is the game's own. */
  readonly listedBy?: readonly AtlasId[];
}

/** What follows from the sizes of an atlas's sprites alone, wherever they lie. */
export interface Survey {
  readonly mipLevel: number;
  readonly findings: readonly Finding[];
}

type Entry = readonly [Id, SpriteShape];

/** The largest texture of most players' GPUs. */
const GAME_ATLAS_SIDE = 16_384;

/** As the game lays a sprite out. Its limits are judged by that. */
function paddedSide(side: number, mipLevel: number): number {
  return side + (2 << mipLevel);
}

export function fitsPage({ width, height }: SpriteShape, mipLevel: number, pageSize: number): boolean {
  return paddedSide(Math.max(width, height), mipLevel) <= pageSize;
}

export async function surveySprites(
  atlas: AtlasId,
  shapes: LayeredMap<SpriteShape>,
  { mipLevels, maxPageSize }: StitchSettings,
): Promise<Survey> {
  const findings: Finding[] = [];
  const warn = (sprite: Id, code: string, message: string): void => {
    findings.push({ atlas, sprite, fault: { severity: 'warning', code, message } });
  };

  const limiting = await lowest(shapes, halvings);
  const mipLevel = Math.min(mipLevels, halvings(limiting[1]));
  if (mipLevel < mipLevels) {
    const message = `${describe(limiting)} lowers the mip level of the whole atlas ${atlas} from ${mipLevels} to ${mipLevel}, so distant blocks shimmer. Make both sides multiples of ${2 ** mipLevels}.`;
    warn(limiting[0], 'atlas/mip-level', message);
  }

  let area = 0;
  await forEachSliced(shapes, (entry) => {
    area += paddedSide(entry[1].width, mipLevel) * paddedSide(entry[1].height, mipLevel);
    if (fitsPage(entry[1], mipLevel, maxPageSize)) return;
    const message = `${describe(entry)} and its padding do not fit in a texture of ${maxPageSize}×${maxPageSize}, the limit on this device, so it shows the checker. Make it smaller. The game fails the reload at its GPU's limit.`;
    warn(entry[0], 'atlas/sprite-too-large', message);
  });
  if (area > GAME_ATLAS_SIDE ** 2) {
    const pixels = ([, { width, height }]: Entry): number => width * height;
    const largest = [...shapes].sort((a, b) => pixels(b) - pixels(a) || compareText(a[0], b[0])).slice(0, 5);
    const named = largest.map(([id, { width, height }]) => `${id} (${width}×${height})`).join(', ');
    const message = `The atlas ${atlas} needs more than ${GAME_ATLAS_SIDE}×${GAME_ATLAS_SIDE} pixels, so on most GPUs the game would fail the reload. Its largest sprites: ${named}. Use smaller sprites.`;
    warn(largest[0][0], 'atlas/too-large', message);
  }
  return { mipLevel, findings: findings.sort((a, b) => compareText(a.sprite, b.sprite)) };
}

/** Ties go to the first id, so that the answer does not depend on the order of edits. No atlas is empty. */
async function lowest(shapes: LayeredMap<SpriteShape>, score: (shape: SpriteShape) => number): Promise<Entry> {
  let [best]: Iterable<Entry> = shapes;
  await forEachSliced(shapes, (entry) => {
    const lead = score(best[1]) - score(entry[1]);
    if (lead > 0 || (lead === 0 && entry[0] < best[0])) best = entry;
  });
  return best;
}

function describe([id, { width, height }]: Entry): string {
  return `The sprite ${id} (${width}×${height})`;
}
