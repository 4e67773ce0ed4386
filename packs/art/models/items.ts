import { pose } from './cubes.ts';
import type { Models } from './model.ts';

/** The parents of flat items. */
export const ITEM_MODELS: Models = {
  generated: {
    parent: 'minecraft:builtin/generated',
    gui_light: 'front',
    display: {
      ground: pose([0, 0, 0], [0, 2, 0], 0.5),
      fixed: pose([0, 180, 0], [0, 0, 0], 1),
      head: pose([0, 180, 0], [0, 13, 7], 1),
      thirdperson_righthand: pose([0, 0, 0], [0, 3, 1], 0.55),
      firstperson_righthand: pose([0, -90, 25], [1, 3.25, 1], 0.7),
    },
  },
  handheld: {
    parent: 'minecraft:item/generated',
    display: {
      thirdperson_righthand: pose([0, -90, 55], [0, 4, 0.5], 0.85),
      thirdperson_lefthand: pose([0, 90, -55], [0, 4, 0.5], 0.85),
      firstperson_lefthand: pose([0, 90, -25], [1, 3.25, 1], 0.7),
    },
  },
};
