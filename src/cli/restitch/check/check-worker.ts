import { parentPort } from 'node:worker_threads';
import { assetTasks } from '../../../assets/listeners.ts';
import { dataTasks } from '../../../data/tasks.ts';
import { initPngInNode } from '../../../node/init-png.ts';
import { serveTasks, type TaskPort } from '../../../reload/worker-protocol.ts';
import { initHash } from '../../../zpak/hash.ts';

serveTasks(
  parentPort as unknown as TaskPort,
  { ...assetTasks, ...dataTasks },
  Promise.all([initPngInNode(), initHash()]),
);
