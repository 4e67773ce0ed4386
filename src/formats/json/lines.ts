import { stringEnd } from './string-end.ts';

export type JsonPath = readonly (string | number)[];

/** Where a list's items begin, or an object's keys. */
type Members = number[] | Map<string, number>;

const [QUOTE, COMMA, SPACE] = Array.from('", ', (each) => each.charCodeAt(0));
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from('[]{}', (each) => each.charCodeAt(0));
const [LINE_FEED, RETURN] = [10, 13];

/** Finds the lines of a valid JSON text's values. It indexes only the lists and objects that it is asked into. */
export class LineIndex {
  readonly #text: string;
  /** By the offset of the opening bracket. */
  readonly #members = new Map<number, Members>();
  /** The offsets of the line breaks before `#counted`. */
  readonly #breaks: number[] = [];
  #counted = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** Of the value at `path`, or of the nearest enclosing one that exists. A member of an object has its key's line. */
  lineOf(path: JsonPath): number {
    const text = this.#text;
    let value = skipSpace(text, 0);
    let place = value;
    for (const step of path) {
      const members = this.#membersAt(value);
      const isList = Array.isArray(members);
      const start = isList ? (typeof step === 'number' ? members[step] : undefined) : members?.get(step as string);
      if (start === undefined) break;
      place = start;
      value = isList ? start : skipSpace(text, text.indexOf(':', stringEnd(text, start)) + 1);
    }
    return this.#lineAt(place);
  }

  #membersAt(start: number): Members | undefined {
    const text = this.#text;
    const bracket = text.charCodeAt(start);
    if (bracket !== OPEN_LIST && bracket !== OPEN_OBJECT) return undefined;
    let members = this.#members.get(start);
    if (!members) {
      const starts = memberStarts(text, start);
      members = bracket === OPEN_LIST ? starts : new Map(starts.map((at) => [keyAt(text, at), at]));
      this.#members.set(start, members);
    }
    return members;
  }

  #lineAt(offset: number): number {
    const [text, breaks] = [this.#text, this.#breaks];
    for (let at = this.#counted; at < offset; at++) {
      const code = text.charCodeAt(at);
      if (code === LINE_FEED || (code === RETURN && text.charCodeAt(at + 1) !== LINE_FEED)) breaks.push(at);
    }
    this.#counted = Math.max(this.#counted, offset);
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (breaks[middle] < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  }
}

function memberStarts(text: string, open: number): number[] {
  const starts: number[] = [];
  let isDue = true;
  for (let at = open + 1, depth = 0; depth >= 0 && at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= SPACE) continue;
    const closes = code === CLOSE_LIST || code === CLOSE_OBJECT;
    if (isDue && !closes) starts.push(at);
    isDue = code === COMMA && depth === 0;
    if (code === QUOTE) at = stringEnd(text, at) - 1;
    else if (code === OPEN_LIST || code === OPEN_OBJECT) depth++;
    else if (closes) depth--;
  }
  return starts;
}

function keyAt(text: string, start: number): string {
  const key = text.slice(start + 1, stringEnd(text, start) - 1);
  return key.includes('\\') ? JSON.parse(`"${key}"`) : key;
}

function skipSpace(text: string, start: number): number {
  let at = start;
  while (text.charCodeAt(at) <= SPACE) at++;
  return at;
}
