const RGB = 0xffffff;

let queue = new Int32Array(0);
let reached = new Uint8Array(0);

/** Gives each texel with alpha 0 the colour of the nearest visible one, so that averaging makes no dark fringe. */
export function floodClearTexels(pixels: Uint32Array, width: number): void {
  const count = pixels.length;
  if (queue.length < count) [queue, reached] = [new Int32Array(count), new Uint8Array(count)];
  let end = 0;
  for (let at = 0; at < count; at++) {
    reached[at] = +(pixels[at] >>> 24 !== 0);
    if (reached[at]) queue[end++] = at;
  }
  for (let next = 0; next < end && end < count; next++) {
    const at = queue[next];
    const x = at % width;
    const color = pixels[at] & RGB;
    if (x + 1 < width) end = reach(pixels, at + 1, color, end);
    if (x > 0) end = reach(pixels, at - 1, color, end);
    if (at + width < count) end = reach(pixels, at + width, color, end);
    if (at >= width) end = reach(pixels, at - width, color, end);
  }
}

/** Gives the queue's new end. */
function reach(pixels: Uint32Array, at: number, color: number, end: number): number {
  if (reached[at]) return end;
  reached[at] = 1;
  pixels[at] = color;
  queue[end] = at;
  return end + 1;
}

/** Gives each texel with alpha 0 three quarters of the darkest visible colour. */
export function darkenClearTexels(pixels: Uint32Array): void {
  let darkest = RGB;
  for (const pixel of pixels) if (pixel >>> 24 !== 0 && brightness(pixel) < brightness(darkest)) darkest = pixel;
  let fill = 0;
  for (let shift = 0; shift < 24; shift += 8) fill |= ((((darkest >> shift) & 255) * 3) >> 2) << shift;
  for (let at = 0; at < pixels.length; at++) if (pixels[at] >>> 24 === 0) pixels[at] = fill;
}

function brightness(pixel: number): number {
  return (pixel & 255) + ((pixel >> 8) & 255) + ((pixel >> 16) & 255);
}
