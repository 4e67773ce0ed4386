import { serveTasks } from '../reload/worker-protocol.ts';
import { resourceTasks } from '../resources/tasks.ts';

serveTasks(self as unknown as Worker, resourceTasks);
