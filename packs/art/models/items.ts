import { pose } from './cubes.ts';
import type { Models } from './model.ts';

/** The parents of flat items. */
export const ITEM_MODELS: Models = {
  generated: {
    parent: 'minecraft:builtin/generated',
    gui_light: 'front',
    display: { ground: pose([0, 0, 0], [0, 2, 0], 0.5), fixed: pose([0, 180, 0], [0, 0, 0], 1) },
  },
  handheld: { parent: 'minecraft:item/generated' },
};
