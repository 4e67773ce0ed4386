import { visit } from 'jsonc-parser';
import { toStrictJson } from '../../formats/json/lenient.ts';
import { type JsonDialect, parseJson } from '../../formats/json/parse.ts';

/** As it was written. To the game `1.0` in a language file is not `1`, and a double cannot hold `-1e400` or a long. */
class JsonNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** JSON that is written back with the same numbers, and its keys in the same order. */
export type Exact = string | boolean | null | JsonNumber | readonly Exact[] | ExactObject;
export type ExactObject = ReadonlyMap<string, Exact>;

export function isExactObject(value: Exact | undefined): value is ExactObject {
  return value instanceof Map;
}

/** Throws a `FaultError` where `parseJson` does. */
export function parseExact(bytes: Uint8Array, dialect: JsonDialect): Exact {
  parseJson(bytes, dialect);
  const written = new TextDecoder().decode(bytes);
  const text = dialect === 'lenient' ? toStrictJson(written) : written;
  const roots: Exact[] = [];
  const open: (Exact[] | Map<string, Exact>)[] = [roots];
  let key = '';
  function add(value: Exact): void {
    const parent = open.at(-1);
    if (parent instanceof Map) parent.set(key, value);
    else parent?.push(value);
  }
  function begin(value: (typeof open)[number]): void {
    add(value);
    open.push(value);
  }
  // `visit` stops after the first value.
  visit(text, {
    onObjectBegin: () => begin(new Map()),
    onArrayBegin: () => begin([]),
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty(name) {
      key = name;
    },
    onLiteralValue: (value, offset, length) =>
      add(typeof value === 'number' ? new JsonNumber(text.slice(offset, offset + length)) : value),
  });
  return roots[0];
}

/** Takes plain numbers and objects too, whose undefined members it skips. */
export function encodeExact(value: unknown): Uint8Array {
  return new TextEncoder().encode(`${textOf(value, '\n')}\n`);
}

function textOf(value: unknown, lineStart: string): string {
  if (value instanceof JsonNumber) return value.text;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${lineStart}  `;
  const block = (open: string, lines: readonly string[], close: string): string =>
    lines.length === 0 ? open + close : open + inner + lines.join(`,${inner}`) + lineStart + close;
  if (Array.isArray(value))
    return block(
      '[',
      value.map((item) => textOf(item, inner)),
      ']',
    );
  const members = [...(value instanceof Map ? value : Object.entries(value))].filter(([, each]) => each !== undefined);
  return block(
    '{',
    members.map(([name, each]) => `${JSON.stringify(name)}: ${textOf(each, inner)}`),
    '}',
  );
}
