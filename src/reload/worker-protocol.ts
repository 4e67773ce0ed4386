import { FaultError, messageOf } from '../core/problem.ts';
import { measureSlowdown, SLOWDOWN_TASK } from './slowdown.ts';
import { runTask, type TaskTable } from './tasks.ts';

export interface TaskRequest {
  readonly name: string;
  readonly input: unknown;
}

export interface TaskFailure {
  readonly message: string;
  readonly stack?: string;
  readonly fault?: { readonly code: string; readonly line?: number };
}

/** Replies come in the order of their requests, so they need no ids. */
export type TaskReply = { readonly output: unknown } | { readonly failure: TaskFailure };

/** A worker's global scope, Node's `parentPort`, or one end of a channel. */
export interface TaskPort {
  addEventListener(type: 'message', listener: (event: MessageEvent) => void): void;
  postMessage(message: TaskReply, transfer: ArrayBuffer[]): void;
}

/** The worker's half of the pool. Requests that arrive before `ready` settles wait for it. */
export function serveTasks(port: TaskPort, tasks: TaskTable, ready: Promise<unknown> = Promise.resolve()): void {
  let previous: Promise<void> = Promise.resolve();
  port.addEventListener('message', (event) => {
    const { name, input } = event.data as TaskRequest;
    previous = previous.then(async () => {
      try {
        await ready;
        if (name === SLOWDOWN_TASK) return port.postMessage({ output: measureSlowdown() }, []);
        const transfer = new Set<ArrayBuffer>();
        const output = await runTask(tasks, name, input, { transfer: (buffer) => void transfer.add(buffer) });
        port.postMessage({ output }, [...transfer]);
      } catch (error) {
        port.postMessage({ failure: describeFailure(error) }, []);
      }
    });
  });
}

function describeFailure(error: unknown): TaskFailure {
  if (error instanceof FaultError) return { message: error.message, fault: { code: error.code, line: error.line } };
  return { message: messageOf(error), stack: error instanceof Error ? error.stack : undefined };
}

export function errorOfFailure({ message, stack, fault }: TaskFailure): Error {
  return fault ? new FaultError(fault.code, message, fault.line) : Object.assign(new Error(message), { stack });
}
