import { resourceTasks } from '../resources/tasks.ts';
import { atlasTasks } from './atlases/tasks.ts';
import { equipmentTasks } from './equipment/tasks.ts';
import { fontTasks } from './fonts/tasks.ts';
import { imageTasks } from './image/tasks.ts';
import { itemTasks } from './items/tasks.ts';
import { languageTasks } from './languages/tasks.ts';
import { modelTasks } from './models/tasks.ts';
import { postEffectTasks } from './post-effects/tasks.ts';
import { shaderTasks } from './shaders/tasks.ts';
import { soundTasks } from './sounds/tasks.ts';

/** All that a reload of assets asks of its workers. Their thread needs `initPng` and `initHash` first. */
export const assetTasks = {
  ...resourceTasks,
  ...atlasTasks,
  ...imageTasks,
  ...languageTasks,
  ...modelTasks,
  ...shaderTasks,
  ...itemTasks,
  ...fontTasks,
  ...soundTasks,
  ...equipmentTasks,
  ...postEffectTasks,
};
