import type { JsonCursor } from '../../formats/json/cursor.ts';
import type { ImageFault } from '../image/image-fault.ts';
import type { Animation } from './atlas.ts';

/** How an image divides into cells, and which of them show. With under two frames it stands still. */
export interface Frames extends Animation {
  readonly width: number;
  readonly height: number;
}

/** The `animation` section of a `.mcmeta`, fitted to its image. Throws a `FaultError` if the sprite is lost. */
export function readFrames(
  metadata: JsonCursor,
  image: { readonly width: number; readonly height: number },
  faults: ImageFault[],
  isStrict: boolean,
): Frames | undefined {
  const animation = metadata.given('animation');
  if (!animation) return undefined;
  const written = animation.given('frames')?.list(readFrame);
  const [givenWidth, givenHeight, frametime = 1] = ['width', 'height', 'frametime'].map((key) =>
    animation.given(key)?.integer(1),
  );
  const interpolate = animation.given('interpolate')?.boolean() ?? false;
  const square = givenWidth || givenHeight ? undefined : Math.min(image.width, image.height);
  const width = square ?? givenWidth ?? image.width;
  const height = square ?? givenHeight ?? image.height;
  if (image.width % width !== 0 || image.height % height !== 0) {
    const complaint = `has frames of ${width}×${height}, which do not divide the image's ${image.width}×${image.height}. Resize the image, or set "width" and "height".`;
    throw animation.fault(complaint, 'animation/frame-size');
  }

  const cells = (image.width / width) * (image.height / height);
  const listed =
    written?.map(({ cell, time = frametime }) => ({ cell, time })) ??
    Array.from({ length: cells }, (_, cell) => ({ cell, time: frametime }));
  const frames = listed.filter(({ cell }) => cell < cells);
  if (frames.length < listed.length) {
    const first = listed.findIndex(({ cell }) => cell >= cells);
    const complaint = `is ${listed[first].cell}, but the image's last frame is ${cells - 1}. Entries past it (${listed.length - frames.length} in all) are skipped: remove them.`;
    const fault = animation.at('frames').items()[first].fault(complaint, 'animation/frame-index');
    faults.push({ ...fault.toFault('warning'), inMetadata: true });
  }
  if (frames.length < 2 && cells > 1) {
    const outcome = isStrict
      ? 'A still frame is shown; the game would fail the reload.'
      : 'The first frame of the image stands still; 26.3 fails the reload.';
    const complaint = `needs at least two valid entries, as the image has ${cells} frames. Add one, or crop the image. ${outcome}`;
    const fault = animation.at('frames').fault(complaint, 'animation/too-few-frames');
    faults.push({ ...fault.toFault(isStrict ? 'error' : 'warning'), inMetadata: true });
    if (!isStrict) return { width, height, frames: [], interpolate };
  }
  return { width, height, frames, interpolate };
}

function readFrame(frame: JsonCursor): { cell: number; time?: number } {
  if (typeof frame.value !== 'object') return { cell: frame.integer(0) };
  return { cell: frame.at('index').integer(0), time: frame.given('time')?.integer(1) };
}
