import { resourceTasks } from '../resources/tasks.ts';
import { atlasTasks } from './atlases/tasks.ts';
import { imageTasks } from './image/tasks.ts';
import { languageTasks } from './languages/tasks.ts';
import { modelTasks } from './models/tasks.ts';
import { shaderTasks } from './shaders/tasks.ts';

/** All that a reload of assets asks of its workers. Their thread needs `initPng` and `initHash` first. */
export const assetTasks = {
  ...resourceTasks,
  ...atlasTasks,
  ...imageTasks,
  ...languageTasks,
  ...modelTasks,
  ...shaderTasks,
};
