import { dataTasks } from '../data/tasks.ts';
import { inlineRunner, type TaskRunner } from '../reload/tasks.ts';

/** A pack's filter can run for ever, so it runs `apart`, where it can be stopped. The rest runs here, between ticks. */
export function dataRunner(apart: TaskRunner): TaskRunner {
  const here = inlineRunner(dataTasks);
  return { run: (name, input, options) => (options?.timeoutMs ? apart : here).run(name, input, options) };
}
