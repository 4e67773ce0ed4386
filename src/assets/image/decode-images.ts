import { VANILLA } from '../../core/built-in.ts';
import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { FileLocation } from '../../core/problem.ts';
import { rulesFor } from '../../core/version-rules.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import type { DecodedImage, imageTasks } from './tasks.ts';

export type ImageContext = Pick<PrepareContext<typeof imageTasks>, 'runOnFiles' | 'work' | 'shared'>;

/** An input of every memo or table that decodes an image. */
export function isPngOnly({ shared }: Pick<ImageContext, 'shared'>): boolean {
  return rulesFor(shared.get(ASSET_SETTINGS).resourceFormat).pngOnly;
}

/** Decodes whole images on the pool. Where there are no files, there is no result. */
export async function decodeImages(
  context: ImageContext,
  images: readonly (readonly ResourceFile[] | undefined)[],
): Promise<(DecodedImage | undefined)[]> {
  const params = { pngOnly: isPngOnly(context) };
  const jobs = images.filter((files) => files !== undefined).map((files) => ({ files, params }));
  context.work.imagesDecoded += jobs.length;
  const results = await context.runOnFiles('decodeImages', jobs);
  let next = 0;
  return images.map((files) => files && results[next++]);
}

/** Where a file that no pack provides was expected. */
export function expectedLocation(fileId: Id): FileLocation {
  return { pack: VANILLA, path: `assets/${namespaceOf(fileId)}/${pathOf(fileId)}` };
}
