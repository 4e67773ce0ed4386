/** The first `DataVersion` with each form of saved data. */
export const SINCE = {
  namedBlocks: 1451,
  release1_13: 1519,
  woodenSigns: 1802,
  tallWalls: 2503,
  zombifiedPiglins: 2509,
  paddedLongs: 2527,
  waterCauldrons: 2679,
  dirtPaths: 2680,
  chunksWithoutLevel: 2844,
  catVariants: 3086,
  paintingVariants: 3090,
  twoSidedSigns: 3439,
  shortGrass: 3692,
  turtleScutes: 3800,
  boatTypes: 4067,
  modelDataLists: 4175,
  nbtText: 4290,
  creakingHeartStates: 4294,
  equipment: 4301,
  bareComponents: 4307,
  ironChains: 4541,
  dimensionFolders: 4772,
} as const;

/** For a file that does not say which version saved it. */
export const NEWEST = 5023;
