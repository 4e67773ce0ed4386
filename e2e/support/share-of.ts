/** The share of the world's pixels in which one channel is full and the others are low. */
export function shareOf(game, color) {
  return game.page.evaluate((channel) => {
    const world = document.querySelector('#world');
    const context = new OffscreenCanvas(world.width, world.height).getContext('2d');
    context.drawImage(world, 0, 0);
    const { data } = context.getImageData(0, 0, world.width, world.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4) {
      if ([0, 1, 2].every((each) => (each === channel ? data[at + each] > 200 : data[at + each] < 90))) count++;
    }
    return (count * 4) / data.length;
  }, ['red', 'green', 'blue'].indexOf(color));
}
