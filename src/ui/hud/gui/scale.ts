const SMALLEST_WIDTH = 320;
const SMALLEST_HEIGHT = 240;

/** Screen pixels to a GUI unit: the chosen number, 0 being any, as far as 320 by 240 units still fit. */
export function guiScaleOf(chosen: number, width: number, height: number): number {
  const largest = Math.floor(Math.min(width / SMALLEST_WIDTH, height / SMALLEST_HEIGHT));
  return Math.max(1, Math.min(chosen || largest, largest));
}
