import * as v from 'valibot';
import { messageOf } from '../core/problem.ts';
import type { ServerMessage } from './messages.ts';

/** Rises with every change that an older page or server would misread. */
export const WIRE_VERSION = 3;
export const SOCKET_PATH = '/restitch-socket';
/** The name of the `<meta>` by which a page knows that a dedicated server sent it. */
export const SERVER_META = 'restitch-server';
/** A server says something at least this often, so either side can tell a dead line from a quiet one. */
export const KEEP_ALIVE_MS = 15_000;

export const LONGEST_NAME = 16;

/** A client's first message. */
export const HELLO = v.object({
  type: v.literal('hello'),
  version: v.number(),
  /** Without one, the server makes one up. */
  name: v.optional(v.string()),
  /** A browser's own, by which the server knows whose names are whose. */
  secret: v.optional(v.string()),
  token: v.optional(v.string()),
});
export type Hello = v.InferOutput<typeof HELLO>;

export interface Farewell {
  readonly reason: string;
  /** Another name may be let in. */
  readonly nameRefused?: boolean;
}

/** What crosses a socket besides the game's messages. */
export type WireMessage =
  | ServerMessage
  | { readonly type: 'keep_alive' }
  /** The last message. */
  | ({ readonly type: 'disconnect' } & Farewell);

type Cells = Uint8Array | Uint16Array;
/** Stands for an array in a binary frame's JSON: its bytes per cell, its length, and where its runs start. */
type Placeholder = { readonly cells: readonly [width: number, length: number, start: number] };

const HEADER_BYTES = 4;
const LONGEST_RUN = 0xffff;

/**
 * JSON text, but for messages with blocks. Those are a binary frame, little-endian: the length of the JSON as a u32, the
 * JSON, then each array as runs, a run being a count and a value, both u16.
 */
export function encodeMessage(message: WireMessage): string | Uint8Array<ArrayBuffer> {
  if (!('packed' in message)) return JSON.stringify(message);
  const runs: number[] = [];
  const text = JSON.stringify(message, (_key, value: unknown) => {
    if (!(value instanceof Uint8Array || value instanceof Uint16Array)) return value;
    const placeholder: Placeholder = { cells: [value.BYTES_PER_ELEMENT, value.length, runs.length] };
    addRuns(value, runs);
    return placeholder;
  });
  const json = new TextEncoder().encode(text);
  const frame = new Uint8Array(HEADER_BYTES + json.length + 2 * runs.length);
  new DataView(frame.buffer).setUint32(0, json.length, true);
  frame.set(json, HEADER_BYTES);
  frame.set(new Uint8Array(new Uint16Array(runs).buffer), HEADER_BYTES + json.length);
  return frame;
}

/** A frame that cannot be read ends the visit: what follows would build on it. */
export function decodeMessage(frame: string | ArrayBuffer): WireMessage {
  try {
    return v.parse(v.looseObject({ type: v.string() }), parseFrame(frame)) as WireMessage;
  } catch (error) {
    return { type: 'disconnect', reason: `A message from the server is damaged: ${messageOf(error)}` };
  }
}

function parseFrame(frame: string | ArrayBuffer): unknown {
  if (typeof frame === 'string') return JSON.parse(frame);
  const length = new DataView(frame).getUint32(0, true);
  const runs = new Uint16Array(frame.slice(HEADER_BYTES + length));
  const text = new TextDecoder().decode(new Uint8Array(frame, HEADER_BYTES, length));
  return JSON.parse(text, (_key, value: Partial<Placeholder> | null) =>
    value?.cells ? cellsOf(runs, ...value.cells) : value,
  );
}

function addRuns(cells: Cells, runs: number[]): void {
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    const value = cells[start];
    const last = Math.min(cells.length, start + LONGEST_RUN);
    while (end < last && cells[end] === value) end++;
    runs.push(end - start, value);
  }
}

function cellsOf(runs: Uint16Array, width: number, length: number, start: number): Cells {
  const cells = width === 1 ? new Uint8Array(length) : new Uint16Array(length);
  for (let run = start, at = 0; at < length; at += runs[run], run += 2) {
    if (runs[run + 1] === undefined) throw new RangeError('Its blocks are cut off.');
    cells.fill(runs[run + 1], at, at + runs[run]);
  }
  return cells;
}
