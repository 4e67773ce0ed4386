import type { TaskTable } from '../reload/tasks.ts';
import { resourceTasks } from '../resources/tasks.ts';
import { atlasesListener } from './atlases/listener.ts';
import { blockEntityRenderersListener } from './block-entities/listener.ts';
import { cloudsListener } from './clouds/listener.ts';
import { colormapListeners } from './colormaps/listener.ts';
import { connectedListener } from './connected/listener.ts';
import { emissiveListener } from './emissive/listener.ts';
import { entityRenderersListener } from './entities/entity-listener.ts';
import { equipmentListener } from './equipment/listener.ts';
import { fontsListener } from './fonts/listener.ts';
import { imageTasks } from './image/tasks.ts';
import { languagesListener } from './languages/listener.ts';
import { levelListener } from './level/listener.ts';
import type { AssetListener } from './listener.ts';
import { modelsListener } from './models/listener.ts';
import { notificationsListener } from './notifications/listener.ts';
import { otherFileTasks } from './other-files/tasks.ts';
import { palettesListener } from './palettes/listener.ts';
import { particlesListener } from './particles/listener.ts';
import { postEffectsListener } from './post-effects/listener.ts';
import { randomEntitiesListener } from './random-entities/listener.ts';
import { shadersListener } from './shaders/listener.ts';
import { soundsListener } from './sounds/listener.ts';
import { splashesListener } from './splashes/listener.ts';
import { texturesListener } from './textures/listener.ts';
import { warnlistListener } from './warnlist/listener.ts';
import { waypointStylesListener } from './waypoints/listener.ts';

/** Every kind of asset, in the game's apply order. */
export const LISTENERS: readonly AssetListener[] = [
  languagesListener,
  texturesListener,
  shadersListener,
  soundsListener,
  connectedListener,
  emissiveListener,
  randomEntitiesListener,
  atlasesListener,
  fontsListener,
  ...Object.values(colormapListeners),
  modelsListener,
  equipmentListener,
  palettesListener,
  entityRenderersListener,
  blockEntityRenderersListener,
  particlesListener,
  postEffectsListener,
  levelListener,
  cloudsListener,
  warnlistListener,
  notificationsListener,
  splashesListener,
  waypointStylesListener,
];

/** All that a reload asks of its workers. Their thread needs `initPng` and `initHash` first. */
export const assetTasks: TaskTable = Object.assign(
  {},
  resourceTasks,
  imageTasks,
  otherFileTasks,
  ...LISTENERS.map(({ tasks }) => tasks),
);
