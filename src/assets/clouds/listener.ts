import type { BuiltInFile } from '../../core/built-in.ts';
import { ContentError } from '../../core/problem.ts';
import type { RgbaImage } from '../../formats/image.ts';
import { decodeImages, isPngOnly } from '../image/decode-images.ts';
import { imageProblem } from '../image/image-fault.ts';
import type { imageTasks } from '../image/tasks.ts';
import type { AssetListener } from '../listener.ts';

const FILE: BuiltInFile = 'minecraft:textures/environment/clouds.png';
const LEAST_ALPHA = 10;

/** Whether a cell holds cloud. The pattern repeats without end. */
export function isCloud({ width, height, pixels }: RgbaImage, x: number, z: number): boolean {
  const [column, row] = [x - Math.floor(x / width) * width, z - Math.floor(z / height) * height];
  return pixels[row * width + column] >>> 24 >= LEAST_ALPHA;
}

/** The pattern of the clouds, or undefined for a clear sky. */
export const cloudsListener: AssetListener<RgbaImage | undefined, typeof imageTasks> = {
  name: 'clouds',
  claims: [{ files: FILE }],
  scene: () => ({ kind: 'sky', view: 'clouds', name: 'clouds' }),
  prepare: (context) =>
    context.memo<RgbaImage | undefined>('pattern', [isPngOnly(context)], async (reader) => {
      const file = reader.get(FILE);
      const [decoded] = await decodeImages(context, [file && [file]]);
      if (!file || !decoded) return undefined;
      if (decoded.fault) {
        reader.report(imageProblem(file, decoded.fault, 'The sky has no clouds.'));
        return undefined;
      }
      const { image } = decoded;
      if (image.height > image.width && touchesSide(image)) {
        const message = `The image is ${image.width}×${image.height}. The game fails on clouds that are taller than wide and touch the left or right edge. Make the image square.`;
        throw new ContentError(file, { code: 'clouds/too-tall', message });
      }
      return image;
    }),
};

function touchesSide(image: RgbaImage): boolean {
  for (let z = 0; z < image.height; z++) if (isCloud(image, 0, z) || isCloud(image, -1, z)) return true;
  return false;
}
