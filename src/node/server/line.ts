import type { RawData, WebSocket } from 'ws';
import { encodeMessage, type Farewell, KEEP_ALIVE_MS, type WireMessage } from '../../protocol/wire.ts';

const KiB = 1024;

export const LINE_LIMITS = {
  /** The longest command, were every character of it escaped. */
  messageBytes: 256 * KiB,
  /** A message costs 1, and 1 more for each KiB. */
  costPerSecond: 100,
  costInBurst: 1000,
  /** With this much unsent, chunks wait... */
  congestedBytes: 512 * KiB,
  /** ...and with this much, the client is dropped. */
  stalledBytes: 32 * KiB * KiB,
} as const;

const SILENT_CHECKS = 3;

export interface LineEvents {
  onMessage(message: unknown): void;
  /** Once, and never during a call of `send` or `kick`. */
  onEnd(reason: string): void;
}

/** One client's socket, held to the limits. */
export class Line {
  /** Operators' scripts may send as fast as they like. */
  rateLimited = true;
  readonly #socket: WebSocket;
  readonly #events: LineEvents;
  readonly #heartbeat = setInterval(() => this.#checkPulse(), KEEP_ALIVE_MS);
  #allowance: number = LINE_LIMITS.costInBurst;
  #allowanceAt = performance.now();
  #silentChecks = 0;
  #ended = false;

  constructor(socket: WebSocket, events: LineEvents) {
    this.#socket = socket;
    this.#events = events;
    socket
      .on('message', (data) => this.#receive(data))
      .on('pong', () => {
        this.#silentChecks = 0;
      })
      .on('error', ({ message }) => this.#end(message))
      .on('close', () => this.#end('The connection was closed.'));
  }

  get congested(): boolean {
    return this.#socket.bufferedAmount > LINE_LIMITS.congestedBytes;
  }

  send(message: WireMessage): void {
    if (this.#ended) return;
    if (this.#socket.bufferedAmount > LINE_LIMITS.stalledBytes) this.#drop('The client does not take what it is sent.');
    else this.#socket.send(encodeMessage(message));
  }

  kick(reason: string, more: Omit<Farewell, 'reason'> = {}): void {
    this.send({ type: 'disconnect', reason, ...more });
    this.#socket.close();
    this.#end(reason);
  }

  #receive(data: RawData): void {
    if (this.#ended) return;
    const text = data.toString();
    if (!this.#spend(1 + text.length / KiB)) {
      this.kick(`You sent too much too quickly. The limit is ${LINE_LIMITS.costPerSecond} messages a second.`);
      return;
    }
    try {
      this.#events.onMessage(JSON.parse(text));
    } catch (error) {
      // One client's message must not take the world from the others.
      if (!(error instanceof SyntaxError)) console.error(error);
      this.kick('The server could not handle a message from this client.');
    }
  }

  #spend(cost: number): boolean {
    const now = performance.now();
    const earned = ((now - this.#allowanceAt) / 1000) * LINE_LIMITS.costPerSecond;
    this.#allowance = Math.min(this.#allowance + earned, LINE_LIMITS.costInBurst) - (this.rateLimited ? cost : 0);
    this.#allowanceAt = now;
    return this.#allowance >= 0;
  }

  #checkPulse(): void {
    if (++this.#silentChecks > SILENT_CHECKS) this.#drop('The client stopped answering.');
    else this.#socket.ping();
    this.send({ type: 'keep_alive' });
  }

  #drop(reason: string): void {
    this.#socket.terminate();
    this.#end(reason);
  }

  #end(reason: string): void {
    if (this.#ended) return;
    this.#ended = true;
    clearInterval(this.#heartbeat);
    queueMicrotask(() => this.#events.onEnd(reason));
  }
}
