import { serveTasks } from '../reload/worker-protocol.ts';
import { meshTasks } from '../render/mesh/tasks.ts';

serveTasks(self as unknown as Worker, meshTasks);
