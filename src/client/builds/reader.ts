import type { BuildSource } from '../../browser/build-input.ts';
import { webWorkers } from '../../browser/spawn-worker.ts';
import type { TaskInput, TaskOutput } from '../../reload/tasks.ts';
import { WorkerPool } from '../../reload/worker-pool.ts';
import type { buildTasks } from './tasks.ts';

type Tasks = typeof buildTasks;

const spawn = webWorkers(() => new Worker(new URL('../build-worker.ts', import.meta.url), { type: 'module' }));

/** A worker that reads one build. It answers in the order in which it is asked. */
export class Reader {
  readonly #pool = new WorkerPool(spawn, { size: 1 });
  #isClosed = false;

  async run<Name extends keyof Tasks>(name: Name, input: TaskInput<Tasks[Name]>): Promise<TaskOutput<Tasks[Name]>> {
    if (this.#isClosed) throw new Error('The build has been closed.');
    const transfer = input instanceof MessagePort ? [input as unknown as ArrayBuffer] : [];
    return (await this.#pool.run(name, input, { transfer })) as TaskOutput<Tasks[Name]>;
  }

  close(): void {
    this.#isClosed = true;
    this.#pool.close(new Error('The build has been closed.'));
  }
}

/** Long work gets a worker of its own, so that chunks keep coming meanwhile. */
export async function readApart<Result>(
  source: BuildSource,
  use: (reader: Reader) => Promise<Result>,
): Promise<Result> {
  const reader = new Reader();
  try {
    await reader.run('open', source);
    return await use(reader);
  } finally {
    reader.close();
  }
}
