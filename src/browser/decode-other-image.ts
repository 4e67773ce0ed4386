import type { OtherDecoder } from '../assets/image/other-formats.ts';
import { FaultError } from '../core/problem.ts';

export const decodeOtherImage: OtherDecoder = async (bytes, { format, width, height }) => {
  if (!/JPEG|GIF|BMP/.test(format)) return undefined;
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: 'none' }).catch(() => {
    throw new FaultError('image/damaged', `The file is ${format} that does not decode. Export the image as a PNG.`);
  });
  const canvas = new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  canvas.drawImage(bitmap, 0, 0);
  bitmap.close();
  return { width, height, pixels: new Uint32Array(canvas.getImageData(0, 0, width, height).data.buffer) };
};
