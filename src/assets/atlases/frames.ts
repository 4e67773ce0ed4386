import * as v from 'valibot';
import type { JsonDocument } from '../../formats/json/parse.ts';
import { checkJson } from '../../formats/json/schema.ts';
import type { ImageFault } from '../image/image-fault.ts';
import { INVALID_METADATA, naturalNumber, positiveInteger, section } from '../image/metadata.ts';
import type { Animation } from './atlas.ts';

const frameSchema = v.union([naturalNumber, v.object({ index: naturalNumber, time: v.nullish(positiveInteger) })]);
const animationMetadata = section({
  animation: v.nullish(
    section({
      frames: v.nullish(v.array(frameSchema)),
      width: v.nullish(positiveInteger),
      height: v.nullish(positiveInteger),
      frametime: v.nullish(positiveInteger, 1),
      interpolate: v.nullish(v.boolean(), false),
    }),
  ),
});

/** How an image divides into cells, and which of them show. With under two frames it stands still. */
export interface Frames extends Animation {
  readonly width: number;
  readonly height: number;
}

/** The `animation` section of a `.mcmeta`, fitted to its image. Throws a `FaultError` if the sprite is lost. */
export function readFrames(
  document: JsonDocument,
  image: { readonly width: number; readonly height: number },
  faults: ImageFault[],
): Frames | undefined {
  const { animation } = checkJson(document, animationMetadata, INVALID_METADATA);
  if (!animation) return undefined;
  const square = animation.width || animation.height ? undefined : Math.min(image.width, image.height);
  const width = square ?? animation.width ?? image.width;
  const height = square ?? animation.height ?? image.height;
  if (image.width % width !== 0 || image.height % height !== 0) {
    const complaint = `has frames of ${width}×${height}, which do not divide the image's ${image.width}×${image.height}. Resize the image, or set "width" and "height".`;
    throw document.fault('animation/frame-size', ['animation'], complaint);
  }

  const cells = (image.width / width) * (image.height / height);
  const listed = (animation.frames ?? Array.from({ length: cells }, (_, cell) => cell)).map((frame) =>
    typeof frame === 'number'
      ? { cell: frame, time: animation.frametime }
      : { cell: frame.index, time: frame.time ?? animation.frametime },
  );
  const frames = listed.filter(({ cell }) => cell < cells);
  if (frames.length < listed.length) {
    const first = listed.findIndex(({ cell }) => cell >= cells);
    const complaint = `is ${listed[first].cell}, but the image's last frame is ${cells - 1}. Entries past it (${listed.length - frames.length} in all) are skipped: remove them.`;
    const fault = document.fault('animation/frame-index', ['animation', 'frames', first], complaint);
    faults.push({ ...fault.toFault('warning'), inMetadata: true });
  }
  if (frames.length < 2 && cells > 1) {
    const complaint = `needs at least two valid entries, as the image has ${cells} frames. Add one, or crop the image. A still frame is shown; the game would fail the reload.`;
    const fault = document.fault('animation/too-few-frames', ['animation', 'frames'], complaint);
    faults.push({ ...fault.toFault(), inMetadata: true });
  }
  return { width, height, frames, interpolate: animation.interpolate };
}
