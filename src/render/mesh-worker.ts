import { serveTasks } from '../reload/worker-protocol.ts';
import { meshTasks } from './mesh/tasks.ts';

serveTasks(self as unknown as Worker, meshTasks);
