// The `restitch/node` entry point: the pipeline's adapters for files and threads.
export { diskSource } from './disk-source.ts';
export { nodeWorkers } from './spawn-worker.ts';
