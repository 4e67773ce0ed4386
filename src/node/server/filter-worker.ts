import { parentPort } from 'node:worker_threads';
import { serveTasks, type TaskPort } from '../../reload/worker-protocol.ts';
import { resourceTasks } from '../../resources/tasks.ts';

serveTasks(parentPort as unknown as TaskPort, resourceTasks);
