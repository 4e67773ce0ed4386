import { isJsonObject } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { type Fault, FaultError } from '../../core/problem.ts';
import { encodingFault } from '../utf8.ts';
import { toStrictJson } from './lenient.ts';
import { type JsonPath, LineIndex } from './lines.ts';
import { checkDepth, checkValueCount, rootText } from './syntax.ts';

export type { JsonPath };

/**
 * The game reads JSON in three ways.
 * - `strict`: blockstates, items, atlases and most others.
 * - `first-value`: models, `.mcmeta`, particles and sounds. Strict, but what follows the root value is ignored.
 * - `lenient`: languages and fonts. Comments, single quotes and bare words are accepted.
 */
export type JsonDialect = 'strict' | 'first-value' | 'lenient';

export class JsonDocument {
  readonly value: unknown;
  /** Set if the file was not UTF-8. */
  garbled?: Fault;
  readonly #text: string;
  #lines: LineIndex | undefined;

  constructor(value: unknown, text: string) {
    this.value = value;
    this.#text = text;
  }

  /** The line of a value, or of the nearest enclosing one that exists. */
  lineOf(path: JsonPath): number {
    this.#lines ??= new LineIndex(this.#text);
    return this.#lines.lineOf(path);
  }

  /** An error about the value at `path`, which the message is made to name. */
  fault(code: string, path: JsonPath, complaint: string): FaultError {
    return new FaultError(code, `${describePath(path)} ${complaint}`, this.lineOf(path));
  }
}

const utf8 = new TextDecoder();

/** Throws a `FaultError` that names the line and the cause. A BOM is skipped, and the last of two equal keys wins. */
export function parseJson(bytes: Uint8Array, dialect: JsonDialect): JsonDocument {
  checkJsonSize(bytes.length);
  refuseUtf16(bytes, 'json/encoding');
  const text = utf8.decode(bytes);
  const document = parseJsonText(text, dialect);
  document.garbled = encodingFault(bytes, text);
  return document;
}

export function parseJsonText(text: string, dialect: JsonDialect): JsonDocument {
  checkDepth(text);
  checkValueCount(text);
  try {
    return new JsonDocument(JSON.parse(text), text);
  } catch {
    if (dialect === 'lenient') return parseJsonText(toStrictJson(text), 'strict');
    const root = rootText(text, dialect === 'first-value');
    return new JsonDocument(JSON.parse(root), root);
  }
}

/** For a caller that knows a file's size before it has inflated it. */
export function checkJsonSize(byteCount: number): void {
  if (byteCount <= LIMITS.jsonBytes) return;
  const limit = `${LIMITS.jsonBytes / 2 ** 20} MiB`;
  throw new FaultError('json/too-large', `The file is larger than ${limit}, the limit for JSON. Make it smaller.`);
}

export function refuseUtf16(bytes: Uint8Array, code: string): void {
  const mark = (bytes[0] << 8) | bytes[1];
  if (bytes.length > 1 && (mark === 0xfffe || mark === 0xfeff || (bytes[0] === 0) !== (bytes[1] === 0))) {
    throw new FaultError(code, 'The file is saved as UTF-16, which the game cannot read. Save it as UTF-8.', 1);
  }
}

/** '"elements[0].from"', to begin a sentence with. */
export function describePath(path: JsonPath): string {
  if (path.length === 0) return 'The file';
  const steps = path.map((step, at) => (typeof step === 'number' ? `[${step}]` : at === 0 ? step : `.${step}`));
  return quoted(steps.join(''));
}

/** A value as a message shows it: 'a list', '12', '"stone"'. */
function describeValue(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isJsonObject(value)) return 'an object';
  return typeof value === 'string' ? quoted(value) : String(value);
}

const LONGEST_QUOTE = 160;

export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}

/** Ends a sentence that `describePath` began. */
export function mismatch(expected: string, found: unknown): string {
  if (found === undefined) return `is missing. Add it: it must be ${expected}.`;
  return `must be ${expected}, not ${describeValue(found)}.`;
}
