/** The world's canvas as pixels, top row first. */
export function capturePage(world: HTMLCanvasElement): { width: number; height: number; rgba: Uint8Array } {
  const { width, height } = world;
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(world, 0, 0);
  return { width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}
