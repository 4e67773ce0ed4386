/** Each pixel of a capture as 0xRRGGBB, once the page is idle. */
export async function colorsOf(game) {
  await game.idle();
  const { rgba } = await game.call('capture');
  const view = new DataView(rgba.slice().buffer);
  return Array.from({ length: rgba.length / 4 }, (_, at) => view.getUint32(at * 4) >>> 8);
}

/** How many pixels of a capture have this colour. */
export async function pixelsOf(game, color) {
  return (await colorsOf(game)).filter((each) => each === color).length;
}
