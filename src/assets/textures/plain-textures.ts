import type { Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { checkerImage, type RgbaImage } from '../../formats/image.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { Reader } from '../../reload/recorder.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { decodeImages, expectedLocation } from '../image/decode-images.ts';
import { imageProblem, withMetadata } from '../image/image-fault.ts';
import type { DecodedImage, imageTasks } from '../image/tasks.ts';
import { ASSET_SETTINGS } from '../settings.ts';

/** A texture that is in no atlas. */
export interface PlainTexture {
  readonly image: RgbaImage;
  readonly blur: boolean;
  readonly clamp: boolean;
  /** Of one that was read in the reload, as a trim is. */
  readonly source?: Id;
  /** The file of the palette that recoloured it. */
  readonly palette?: Id;
}

export const CHECKER: PlainTexture = { image: checkerImage(), blur: false, clamp: false };

export function corruptOutcome(resourceFormat: number): string {
  if (!rulesFor(resourceFormat).strictTextures) return 'The checker is shown instead.';
  return 'The checker is shown instead; the game would fail a reload while the texture is in use.';
}

/** For textures whose pixels a listener needs in the reload. By the ids of their files; each gets a texture. */
export function loadTextures(
  context: PrepareContext<typeof imageTasks>,
  ids: readonly Id[],
): Promise<LayeredMap<PlainTexture>> {
  const { maxPageSize, resourceFormat } = context.shared.get(ASSET_SETTINGS);
  return context.table({
    name: 'textures',
    rows: LayeredMap.of(new Map(ids.map((id) => [id, id]))),
    inputs: [maxPageSize, resourceFormat],
    async compute(rows) {
      const files = rows.map((row) => row.get(row.key));
      const decoded = await decodeImages(
        context,
        files.map((file) => file && withMetadata(file)),
      );
      return rows.map((row, at) => {
        const [file, result] = [files[at], decoded[at]];
        if (file && result) reportFaults(row, file, result, maxPageSize, resourceFormat);
        else reportMissing(row, row.key);
        const texture = textureOf(result, maxPageSize);
        return texture ? { ...texture, source: row.key } : CHECKER;
      });
    },
  });
}

/** Undefined for one that cannot be shown. */
export function textureOf(decoded: DecodedImage | undefined, largestSide: number): PlainTexture | undefined {
  if (!decoded || decoded.fault || Math.max(decoded.image.width, decoded.image.height) > largestSide) return undefined;
  return { image: decoded.image, blur: decoded.options.blur, clamp: decoded.options.clamp };
}

export function reportMissing(reader: Reader, id: Id): void {
  const message = `No pack provides ${id}, so the checker is shown. Add it, or remove the filter that hides it.`;
  reader.report(
    problemAt(expectedLocation(id), { severity: 'warning', code: 'texture/missing', message, missing: { id } }),
  );
}

export function reportFaults(
  reader: Reader,
  file: Resource,
  decoded: DecodedImage,
  largestSide: number,
  resourceFormat: number,
): void {
  if (!decoded.fault && decoded.warning) reader.report(imageProblem(file, decoded.warning));
  if (decoded.fault) {
    reader.report(imageProblem(file, decoded.fault, corruptOutcome(resourceFormat)));
  } else if (!textureOf(decoded, largestSide)) {
    const message = `A side of the image is longer than ${largestSide} pixels, the limit on this device, so the checker is shown. Make it smaller.`;
    reader.report(problemAt(file, { severity: 'warning', code: 'texture/too-large', message }));
  }
}
