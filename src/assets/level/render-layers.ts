/** Each has the pipeline of its name. In the order of drawing. */
export const OPAQUE_LAYERS = ['solid', 'cutoutMipped', 'cutout'] as const;
export const BLENDED_LAYERS = ['translucent', 'tripwire'] as const;
export type TerrainLayer = (typeof OPAQUE_LAYERS | typeof BLENDED_LAYERS)[number];

export const isBlended = (layer: TerrainLayer): boolean => layer === 'translucent' || layer === 'tripwire';
