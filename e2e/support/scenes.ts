/** Far above the terrain, where nothing moves: a floor, and a place to look down on it from. */
export const STAGE = ['/fill -6 249 -2 6 249 9 stone', '/tp 0.5 250 0.5 0 25'];

/** One of each kind of block model and render layer. */
export const SHOWCASE = [
  ...STAGE,
  '/fill -4 250 7 4 251 7 bricks',
  '/setblock 3 250 4 oak_stairs[facing=south]',
  '/setblock 2 250 5 oak_log',
  '/setblock 1 250 4 glass',
  '/setblock 0 250 5 grass_block',
  '/setblock 0 251 5 poppy',
  '/setblock -1 250 3 glowstone',
  '/setblock -1 250 5 oak_leaves',
  '/setblock -2 250 4 red_stained_glass',
  '/setblock -3 250 5 oak_fence[east=true,west=true]',
  '/setblock 1 250 3 oak_slab',
];
