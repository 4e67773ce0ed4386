import { SurroundingsError } from '../core/problem.ts';
import { measureSlowdown, SLOWDOWN_TASK } from './slowdown.ts';
import { type TaskOptions, type TaskRunner, TaskTimeoutError } from './tasks.ts';
import { errorOfFailure, type TaskReply, type TaskRequest } from './worker-protocol.ts';

export interface PoolWorker {
  post(request: TaskRequest, transfer: readonly ArrayBuffer[]): void;
  terminate(): void;
}

export type SpawnWorker = (events: { reply(reply: TaskReply): void; death(cause: string): void }) => PoolWorker;

export interface PoolOptions {
  readonly size: number;
  /** How many tasks a worker may hold at once. */
  readonly depth?: number;
  /** A worker that spends this long on an ordinary task, and as long again on an idle machine, counts as dead. */
  readonly hangMs?: number;
}

interface Call extends TaskRequest {
  readonly options: TaskOptions;
  /** Of a call that ran out of time: how slow its worker was before its latest try, and how often it has been retried. */
  retry?: { readonly slowdown: number; readonly count: number };
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

interface Member {
  readonly worker: PoolWorker;
  /** The first is running. */
  readonly calls: Call[];
  watchdog?: ReturnType<typeof setInterval>;
}

/** A second task, unless it is unhurried, waits inside each worker, so that none idles while the main thread draws a frame. */
const DEFAULT_DEPTH = 2;
const DEFAULT_HANG_MS = 60_000;
/** A limit is counted in ticks of a timer, so that a sleep or a blocked thread costs one at most. */
const TICKS_PER_LIMIT = 8;
/** A call gets a further try only if the machine has become this much slower during the last. */
const MARKEDLY_SLOWER = 1.5;
const MOST_RETRIES = 3;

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

  run(name: string, input: unknown, options: TaskOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const overtaken = options.unhurried ? -1 : this.#queue.findIndex((call) => call.options.unhurried);
      this.#queue.splice(overtaken < 0 ? this.#queue.length : overtaken, 0, { name, input, options, resolve, reject });
      this.#dispatch();
    });
  }

  /** Starts a worker ahead of its first task. */
  warmUp(): this {
    if (this.#members.size < this.#options.size) this.#addMember();
    return this;
  }

  /** Ends every worker, and rejects every call that is waiting or running. A later call starts a new worker. */
  close(error: Error = new SurroundingsError('The worker pool was closed.')): void {
    for (const call of this.#queue.splice(0)) call.reject(error);
    for (const member of this.#members) this.#bury(member, error);
  }

  #dispatch(): void {
    while (this.#queue.length > 0) {
      const call = this.#queue[0];
      const member = this.#memberFor(call);
      if (!member) return;
      this.#queue.shift();
      this.#post(member, call);
    }
  }

  #post(member: Member, call: Call): void {
    try {
      member.worker.post({ name: call.name, input: call.input }, call.options.transfer ?? []);
    } catch (error) {
      call.reject(error);
      return;
    }
    if (member.calls.push(call) === 1) this.#watch(member);
  }

  #memberFor(call: Call): Member | undefined {
    const members = [...this.#members];
    const idle = members.find((member) => member.calls.length === 0);
    if (idle) return idle;
    if (members.length < this.#options.size) return this.#addMember();
    if (isKillable(call) || call.options.unhurried) return undefined;
    const { depth = DEFAULT_DEPTH } = this.#options;
    const open = members.filter(({ calls }) => calls.length < depth && !calls.some(runsAlone));
    return open.sort((a, b) => a.calls.length - b.calls.length)[0];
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
    // A worker that was ended may have had a reply on its way.
    if (!this.#members.has(member)) return;
    const call = member.calls.shift();
    if ('output' in reply) call?.resolve(reply.output);
    else call?.reject(errorOfFailure(reply.failure));
    this.#watch(member);
    this.#dispatch();
  }

  #watch(member: Member): void {
    clearInterval(member.watchdog);
    const call = member.calls.at(0);
    if (!call) return;
    const limit = (call.options.timeoutMs ?? this.#options.hangMs ?? DEFAULT_HANG_MS) * (call.retry?.slowdown ?? 1);
    let ticks = 0;
    member.watchdog = setInterval(() => {
      const spent = ++ticks / TICKS_PER_LIMIT;
      if (!Number.isInteger(spent)) return;
      const message = `The worker task '${call.name}' did not finish in ${Math.round(spent * limit)} ms.`;
      if (isKillable(call)) this.#retry(member, call, new TaskTimeoutError(message));
      // Its input may have been transferred, so an ordinary task is given more time rather than another try.
      else if (spent > measureSlowdown()) this.#bury(member, new SurroundingsError(message));
    }, limit / TICKS_PER_LIMIT);
  }

  /**
   * The time may have gone to other programs, or to starting the worker. So a new worker first times a fixed workload,
   * and then runs the call with its limit stretched to match.
   */
  #retry(stuck: Member, call: Call, timeout: TaskTimeoutError): void {
    if (call.options.transfer?.length || call.retry?.count === MOST_RETRIES) {
      this.#bury(stuck, timeout);
      return;
    }
    this.#end(stuck);
    const member = this.#addMember();
    const resolve = (measured: unknown): void => {
      const slowdown = measured as number;
      if (call.retry && slowdown < call.retry.slowdown * MARKEDLY_SLOWER) call.reject(timeout);
      else {
        call.retry = { slowdown, count: (call.retry?.count ?? 0) + 1 };
        this.#post(member, call);
      }
    };
    this.#post(member, { name: SLOWDOWN_TASK, input: null, options: {}, resolve, reject: call.reject });
  }

  #end(member: Member): void {
    this.#members.delete(member);
    clearInterval(member.watchdog);
    member.worker.terminate();
  }

  #bury(member: Member, error: Error): void {
    if (!this.#members.has(member)) return;
    this.#end(member);
    for (const call of member.calls.splice(0)) call.reject(error);
    this.#dispatch();
  }
}

function isKillable(call: Call): boolean {
  return call.options.timeoutMs !== undefined;
}

function runsAlone(call: Call): boolean {
  return isKillable(call) || call.name === SLOWDOWN_TASK;
}
