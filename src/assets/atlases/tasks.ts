import { resourceTasks } from '../../resources/tasks.ts';
import { imageTasks } from '../image/tasks.ts';
import { parseAtlasDefinitions } from './definition.ts';
import { loadSprites } from './sprite-task.ts';

/** Palettes are decoded as whole images, and `filter` sources are matched as packs' filters are. */
export const atlasTasks = { ...imageTasks, ...resourceTasks, parseAtlasDefinitions, loadSprites };
