import { SurroundingsError } from '../core/problem.ts';
import { type TaskOptions, type TaskRunner, TaskTimeoutError } from './tasks.ts';
import { errorOfFailure, type TaskReply, type TaskRequest } from './worker-protocol.ts';

export interface PoolWorker {
  post(request: TaskRequest, transfer: readonly ArrayBuffer[]): void;
  terminate(): void;
}

export type SpawnWorker = (events: { reply(reply: TaskReply): void; death(cause: string): void }) => PoolWorker;

export interface PoolOptions {
  readonly size: number;
  /** Asked before each task, which then goes to one of only that many workers. One worker is always used. */
  readonly freeCores?: () => number;
  /** A worker that spends this long on an ordinary task counts as dead. */
  readonly hangMs?: number;
}

interface Call extends TaskRequest {
  readonly options: TaskOptions;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

interface Member {
  readonly worker: PoolWorker;
  /** The first is running. */
  readonly calls: Call[];
  watchdog?: ReturnType<typeof setTimeout>;
}

/** A second task, unless it is unhurried, waits inside each worker, so that none idles while the main thread draws a frame. */
const CALLS_PER_WORKER = 2;
const DEFAULT_HANG_MS = 60_000;

/** Workers start on demand, and a dead one is replaced at the next task. */
export class WorkerPool implements TaskRunner {
  readonly #spawn: SpawnWorker;
  readonly #options: PoolOptions;
  readonly #members = new Set<Member>();
  readonly #queue: Call[] = [];

  constructor(spawn: SpawnWorker, options: PoolOptions) {
    this.#spawn = spawn;
    this.#options = options;
  }

  /** How many workers have a task. */
  get busyCount(): number {
    return [...this.#members].filter(({ calls }) => calls.length > 0).length;
  }

  run(name: string, input: unknown, options: TaskOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const overtaken = options.unhurried ? -1 : this.#queue.findIndex((call) => call.options.unhurried);
      this.#queue.splice(overtaken < 0 ? this.#queue.length : overtaken, 0, { name, input, options, resolve, reject });
      this.dispatch();
    });
  }

  /** Ends every worker, and rejects every call that is waiting or running. A later call starts a new worker. */
  close(error: Error = new SurroundingsError('The worker pool was closed.')): void {
    for (const call of this.#queue.splice(0)) call.reject(error);
    for (const member of this.#members) this.#bury(member, error);
  }

  /** Hands waiting calls to workers. Its owner need only call it when `freeCores` has risen. */
  dispatch(): void {
    while (this.#queue.length > 0) {
      const call = this.#queue[0];
      const member = this.#memberFor(call);
      if (!member) return;
      this.#queue.shift();
      try {
        member.worker.post({ name: call.name, input: call.input }, call.options.transfer ?? []);
      } catch (error) {
        call.reject(error);
        continue;
      }
      if (member.calls.push(call) === 1) this.#watch(member);
    }
  }

  #memberFor(call: Call): Member | undefined {
    const size = Math.max(1, Math.min(this.#options.size, this.#options.freeCores?.() ?? Infinity));
    const members = [...this.#members].slice(0, size);
    const idle = members.find((member) => member.calls.length === 0);
    if (idle) return idle;
    if (members.length < size) return this.#addMember();
    if (isKillable(call) || call.options.unhurried) return undefined;
    return members.find(({ calls }) => calls.length < CALLS_PER_WORKER && !calls.some(isKillable));
  }

  #addMember(): Member {
    const member: Member = {
      calls: [],
      worker: this.#spawn({
        reply: (reply) => this.#settle(member, reply),
        death: (cause) => this.#bury(member, new SurroundingsError(`A worker died: ${cause}`)),
      }),
    };
    this.#members.add(member);
    return member;
  }

  #settle(member: Member, reply: TaskReply): void {
    const call = member.calls.shift();
    if ('output' in reply) call?.resolve(reply.output);
    else call?.reject(errorOfFailure(reply.failure));
    this.#watch(member);
    this.dispatch();
  }

  #watch(member: Member): void {
    clearTimeout(member.watchdog);
    const call = member.calls.at(0);
    if (!call) return;
    const limit = call.options.timeoutMs ?? this.#options.hangMs ?? DEFAULT_HANG_MS;
    member.watchdog = setTimeout(() => {
      const message = `The worker task '${call.name}' did not finish in ${limit} ms.`;
      this.#bury(member, isKillable(call) ? new TaskTimeoutError(message) : new SurroundingsError(message));
    }, limit);
  }

  #bury(member: Member, error: Error): void {
    if (!this.#members.delete(member)) return;
    clearTimeout(member.watchdog);
    member.worker.terminate();
    for (const call of member.calls.splice(0)) call.reject(error);
    this.dispatch();
  }
}

function isKillable(call: Call): boolean {
  return call.options.timeoutMs !== undefined;
}
