import type { Style } from './style.ts';

export const VANILLA: Style = {
  description: "Restitch's own 16px art",
  sky: 0x8fc1ee,
  ramp: { step: 0.052, hueShift: 0.0042, saturation: 1, lift: 0 },
  colormaps: {
    grass: [0x58d442, 0xc4cc56, 0x82c89c],
    foliage: [0x3cc436, 0xa4c03e, 0x62b586],
    dry_foliage: [0x9a6a35, 0xb0803f, 0x85705c],
  },
};
