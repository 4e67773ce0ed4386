import { checkerImage, type RgbaImage } from '../../formats/image.ts';
import { peekPng, pngSize } from '../../formats/png/png.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { peekFile, unpackFile } from '../../packs/unpack-file.ts';
import type { LoadedJob, TaskTools } from '../../reload/tasks.ts';
import { attempt, type ImageFault } from '../image/image-fault.ts';
import { parseMetadata, readTextureOptions } from '../image/metadata.ts';
import { type Rescued, rescueImage } from '../image/other-formats.ts';
import { Arena } from './arena.ts';
import type { Sprite } from './atlas.ts';
import { type Arenas, buildSprite, type SpriteMetadata } from './build-sprite.ts';
import { readFrames } from './frames.ts';
import { readGuiScaling } from './gui-scaling.ts';
import { crop, type ImageEdit, recolor, regionWithin } from './image-edits.ts';

export interface SpriteParams {
  readonly mipLevels: number;
  readonly hasMipmapStrategies: boolean;
  readonly pngOnly: boolean;
  readonly strictAnimations: boolean;
  readonly withoutTexels: boolean;
  /** Only the GUI atlas reads `gui.scaling`. */
  readonly gui: boolean;
  /** Whether models draw from the atlas. The same for every job of a batch. */
  readonly forModels: boolean;
  /** The job's share of the pixels that its batch may allocate. */
  readonly allowance: number;
  /** One sprite for each of these, in place of the image itself. */
  readonly edits?: readonly ImageEdit[];
}

export interface SpriteResult {
  /** What the job's sprites hold, by the image's header. */
  readonly pixelCount: number;
  /** Absent if the job was postponed for lack of allowance. Empty after a fault; a gap for a bad region. */
  readonly sprites?: readonly (Sprite | undefined)[];
  readonly faults?: readonly ImageFault[];
}

/** Each job is a PNG, then its `.mcmeta` if it has one. A job without files gives the checker. */
export async function loadSprites(
  jobs: readonly LoadedJob<SpriteParams>[],
  { transfer }: TaskTools,
): Promise<SpriteResult[]> {
  const shapes = jobs[0].params.forModels ? new Arena(transfer) : undefined;
  const colors = jobs[0].params.withoutTexels ? undefined : new Arena(transfer);
  const batch: Batch = { colors, shapes, allowance: 0 };
  for (const { params } of jobs) batch.allowance += params.allowance;
  const results: SpriteResult[] = [];
  for (const job of jobs) {
    const result = loadImage(job, batch);
    const other = result.faults && !job.params.pngOnly && (await rescueImage(job.files[0], result.faults[0]));
    results.push(other ? loadImage(job, batch, other) : result);
  }
  return results;
}

interface Batch extends Arenas {
  /** The pixels that may still be allocated. */
  allowance: number;
}

function loadImage(
  { files: [png, metadataFile], params }: LoadedJob<SpriteParams>,
  batch: Batch,
  other?: Rescued,
): SpriteResult {
  if (!png) return { pixelCount: 0, sprites: [buildSprite(checkerImage(), {}, params.mipLevels, batch)] };
  const faults: ImageFault[] = other ? [other.fault] : [];
  // Reading the metadata would overwrite what was only peeked at.
  const bytes = attempt(faults, false, () => (metadataFile ? unpackFile(png) : peekFile(png)));
  const size = other ? other.image : bytes && attempt(faults, false, () => pngSize(bytes));
  if (!bytes || !size) return { pixelCount: 0, sprites: [], faults };

  const pixelCount = countPixels(size, params.edits);
  if (pixelCount > batch.allowance) return { pixelCount };
  batch.allowance -= pixelCount;

  const metadata = metadataFile ? attempt(faults, true, () => readMetadata(metadataFile, size, params, faults)) : {};
  const image = metadata && (other?.image ?? attempt(faults, false, () => peekPng(bytes)));
  if (!metadata || !image) return { pixelCount: 0, sprites: [], faults };
  const images = params.edits?.map((edit) => applyEdit(image, edit)) ?? [image];
  const options = { ...metadata, hasOldMipmaps: !params.hasMipmapStrategies };
  const sprites = attempt(faults, false, () =>
    images.map((shown) => shown && buildSprite(shown, options, params.mipLevels, batch)),
  );
  if (!sprites) return { pixelCount: 0, sprites: [], faults };
  return faults.length > 0 ? { pixelCount, sprites, faults } : { pixelCount, sprites };
}

function countPixels(size: Omit<RgbaImage, 'pixels'>, edits: readonly ImageEdit[] | undefined): number {
  const sizes = edits?.map((edit) => (edit.type === 'region' ? regionWithin(size, edit) : size)) ?? [size];
  return sizes.reduce((sum, sprite) => sum + (sprite ? sprite.width * sprite.height : 0), 0);
}

function readMetadata(
  file: RawFile,
  size: Omit<RgbaImage, 'pixels'>,
  { gui, strictAnimations }: SpriteParams,
  faults: ImageFault[],
): SpriteMetadata {
  const metadata = parseMetadata(file);
  return {
    texture: readTextureOptions(metadata),
    scaling: gui ? readGuiScaling(metadata) : undefined,
    frames: readFrames(metadata, size, faults, strictAnimations),
  };
}

function applyEdit(image: RgbaImage, edit: ImageEdit): RgbaImage | undefined {
  if (edit.type === 'palette') return recolor(image, edit);
  const region = regionWithin(image, edit);
  return region && crop(image, region);
}
