/** Top row first. */
export interface Capture {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

export function capturePage(world: HTMLCanvasElement): Capture {
  const { width, height } = world;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(world, 0, 0);
  return { width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}
