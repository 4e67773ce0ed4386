import type { Style } from './style.ts';

export const VANILLA: Style = {
  description: "Restitch's own 16px art",
  sky: 0x8fc1ee,
  ramp: { step: 0.052, hueShift: 0.0042, saturation: 1, lift: 0 },
  colormaps: {
    grass: [0x5cc93e, 0xc9b957, 0x7fb99a],
    foliage: [0x3cb42c, 0xb0a838, 0x62a583],
    dry_foliage: [0x9a6a35, 0xb0803f, 0x85705c],
  },
};
