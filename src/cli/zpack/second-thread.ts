import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { JOBS, JOBS_URL, type JobName } from './jobs.ts';

type Job<Name extends JobName> = (typeof JOBS)[Name];
export type RunJob<Name extends JobName> = (input: Parameters<Job<Name>>[0]) => Promise<ReturnType<Job<Name>>>;

/** Enough that the second thread still has work while the first does a batch itself. */
const MOST_QUEUED = 3;

/** Shares a job's batches with a second thread, which takes as many as it can keep up with. */
export async function withSecondThread<Name extends JobName, T>(
  name: Name,
  use: (run: RunJob<Name>) => Promise<T>,
): Promise<T> {
  type Output = ReturnType<Job<Name>>;
  const queued: { resolve(output: Output): void; reject(error: unknown): void }[] = [];
  let batches = 0;
  let failure: Error | undefined;
  const { port1: port, port2: farPort } = new MessageChannel();
  port.on('message', (output: Output) => queued.shift()?.resolve(output));
  const worker = new Worker(new URL(JOBS_URL), { workerData: farPort, transferList: [farPort] }).on(
    'error',
    (error) => {
      failure = error;
      for (const { reject } of queued.splice(0)) reject(error);
    },
  );
  try {
    return await use(async (input) => {
      if (failure) throw failure;
      // This thread seldom gets back to its event loop, where replies would arrive by themselves.
      for (let reply = receiveMessageOnPort(port); reply; reply = receiveMessageOnPort(port)) {
        queued.shift()?.resolve(reply.message);
      }
      // The first batch may be the only one, and is not worth waiting for a thread to start.
      if (batches++ === 0 || queued.length >= MOST_QUEUED) return JOBS[name](input as never) as Output;
      port.postMessage([name, input]);
      return new Promise<Output>((resolve, reject) => queued.push({ resolve, reject }));
    });
  } finally {
    port.close();
    await worker.terminate();
  }
}
