import { scratchBytes } from '../../core/scratch.ts';
import { signed } from '../image/image.ts';

const RGB = 0xffffff;
/** In the flood's grid a cell is 0 until it has a colour, so anything else stops the flood. */
const WALL = 1;

const floodMemory = scratchBytes();

/** Gives each texel with alpha 0 the colour of the nearest visible one, so that averaging makes no dark fringe. */
export function floodClearTexels(image: Uint32Array, width: number): void {
  const pixels = signed(image);
  // A wall round the grid spares each step asking where the edges are. Rows share the column between them.
  const stride = width + 1;
  const cells = stride * (pixels.length / width + 2);
  const { buffer } = floodMemory(8 * cells);
  const grid = new Int32Array(buffer, 0, cells).fill(WALL);
  for (let at = 0, cell = stride; at < pixels.length; cell++) {
    for (const end = at + width; at < end; at++) grid[cell++] = pixels[at] >>> 24 === 0 ? 0 : pixels[at];
  }
  const queue = new Int32Array(buffer, 4 * cells, cells);
  const shore = findShore(grid, stride, queue);
  if (shore === 0) return;
  spread(grid, stride, queue, shore);
  for (let at = 0, cell = stride; at < pixels.length; cell++) {
    for (const end = at + width; at < end; at++, cell++) if (pixels[at] >>> 24 === 0) pixels[at] = grid[cell] & RGB;
  }
}

/** Queues the visible texels that touch a clear one, and gives their number. */
function findShore(grid: Int32Array, stride: number, queue: Int32Array): number {
  let count = 0;
  for (let row = stride; row < grid.length - stride; row += stride) {
    for (let cell = row; cell < row + stride - 1; cell++) {
      if (grid[cell] === 0) continue;
      if (!grid[cell + 1] || !grid[cell - 1] || !grid[cell + stride] || !grid[cell - stride]) queue[count++] = cell;
    }
  }
  return count;
}

function spread(grid: Int32Array, stride: number, queue: Int32Array, end: number): void {
  for (let next = 0; next < end; next++) {
    const cell = queue[next];
    const color = grid[cell];
    end = reach(grid, cell + 1, color, queue, end);
    end = reach(grid, cell - 1, color, queue, end);
    end = reach(grid, cell + stride, color, queue, end);
    end = reach(grid, cell - stride, color, queue, end);
  }
}

/** Gives the queue's new end. */
function reach(grid: Int32Array, cell: number, color: number, queue: Int32Array, end: number): number {
  if (grid[cell] !== 0) return end;
  grid[cell] = color;
  queue[end] = cell;
  return end + 1;
}

/** Gives each texel with alpha 0 three quarters of the darkest visible colour. */
export function darkenClearTexels(image: Uint32Array): void {
  const pixels = signed(image);
  let darkest = RGB;
  for (const pixel of pixels) if (pixel >>> 24 !== 0 && brightness(pixel) < brightness(darkest)) darkest = pixel;
  let fill = 0;
  for (let shift = 0; shift < 24; shift += 8) fill |= ((((darkest >> shift) & 255) * 3) >> 2) << shift;
  for (let at = 0; at < pixels.length; at++) if (pixels[at] >>> 24 === 0) pixels[at] = fill;
}

function brightness(pixel: number): number {
  return (pixel & 255) + ((pixel >> 8) & 255) + ((pixel >> 16) & 255);
}
