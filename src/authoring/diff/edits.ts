import { isJsonObject } from '../../core/json.ts';
import { describePath, type JsonPath } from '../../formats/json/parse.ts';

/** One value of a JSON file, or one run of a text's lines, that differs. A side that lacks it is undefined. */
export interface Edit {
  /** '"textures.all"', 'line 12' */
  readonly at: string;
  readonly before?: string;
  readonly after?: string;
}

/** Past this many pairs of lines, what lies between the first and the last difference counts as one edit. */
const MOST_PAIRS = 2 ** 22;

/** The order of an object's keys is no difference. */
export function* jsonEdits(before: unknown, after: unknown, path: JsonPath = []): Generator<Edit> {
  if (before === after) return;
  if (Array.isArray(before) && Array.isArray(after)) {
    // So that an entry put in or taken out does not change all that follow it.
    const [start, end] = before.length === after.length ? [0, 0] : commonEnds(before, after, isSameJson);
    const [old, now] = [before, after].map((list) => list.slice(start, list.length - end));
    for (let at = 0; at < Math.max(old.length, now.length); at++) {
      yield* jsonEdits(old[at], now[at], [...path, start + at]);
    }
  } else if (isJsonObject(before) && isJsonObject(after)) {
    for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
      const [old, now] = [before, after].map((side) => (Object.hasOwn(side, key) ? side[key] : undefined));
      if (old !== now) yield* jsonEdits(old, now, [...path, key]);
    }
  } else yield { at: describePath(path), before: JSON.stringify(before), after: JSON.stringify(after) };
}

export function isSameJson(before: unknown, after: unknown): boolean {
  return jsonEdits(before, after).next().done === true;
}

/** Lines are counted in the later text. */
export function* lineEdits(before: readonly string[], after: readonly string[]): Generator<Edit> {
  const [start, end] = commonEnds(before, after, Object.is);
  const [old, now] = [before, after].map((lines) => lines.slice(start, lines.length - end));
  const textOf = (lines: string[]): string | undefined => (lines.length > 0 ? lines.join('\n') : undefined);
  let [from, to] = [0, 0];
  for (const [oldAt, nowAt] of [...commonLines(old, now), [old.length, now.length]]) {
    if (oldAt > from || nowAt > to) {
      yield {
        at: `line ${start + to + 1}`,
        before: textOf(old.slice(from, oldAt)),
        after: textOf(now.slice(to, nowAt)),
      };
    }
    [from, to] = [oldAt + 1, nowAt + 1];
  }
}

/** How many entries two lists share at their start, and how many more at their end. */
function commonEnds<Entry>(
  a: readonly Entry[],
  b: readonly Entry[],
  isSame: (a: Entry, b: Entry) => boolean,
): [start: number, end: number] {
  const most = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < most && isSame(a[start], b[start])) start++;
  while (start + end < most && isSame(a[a.length - 1 - end], b[b.length - 1 - end])) end++;
  return [start, end];
}

/** The places of a longest common subsequence. */
function* commonLines(a: readonly string[], b: readonly string[]): Generator<[number, number]> {
  if (a.length * b.length > MOST_PAIRS) return;
  const stride = b.length + 1;
  const lengths = new Uint16Array((a.length + 1) * stride);
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      const at = i * stride + j;
      lengths[at] = a[i] === b[j] ? lengths[at + stride + 1] + 1 : Math.max(lengths[at + stride], lengths[at + 1]);
    }
  }
  for (let [i, j] = [0, 0]; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) yield [i++, j++];
    else if (lengths[(i + 1) * stride + j] >= lengths[i * stride + j + 1]) i++;
    else j++;
  }
}
