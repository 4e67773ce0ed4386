import type { TaskTable } from '../reload/tasks.ts';
import { serveTasks } from '../reload/worker-protocol.ts';

const tasks: TaskTable = {};

// What this shared with the other workers from its start would be bundled into the page's first script.
const loaded = import('./builds/tasks.ts').then(({ buildTasks }) => Object.assign(tasks, buildTasks));
serveTasks(self as unknown as Worker, tasks, loaded);
