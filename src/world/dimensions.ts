/** Those of a generated world. Each has the dimension type of its own name. */
export const DIMENSIONS = ['minecraft:overworld', 'minecraft:the_nether', 'minecraft:the_end'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** How many blocks of the overworld one of its blocks stands for, along x and z. */
export const coordinateScaleOf = (dimension: Dimension): number => (dimension === 'minecraft:the_nether' ? 8 : 1);
