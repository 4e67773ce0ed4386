import { visit } from 'jsonc-parser';

export type JsonPath = readonly (string | number)[];

export interface LineTree {
  readonly line: number;
  children?: Map<string | number, LineTree>;
}

/** `text` must be valid JSON. A member of an object has the line of its key. */
export function lineTreeOf(text: string): LineTree {
  const open: LineTree[] = [{ line: 1 }];
  let member: { key: string; line: number } | undefined;

  const add = (line: number): LineTree => {
    const parent = open[open.length - 1];
    const node = { line: (member?.line ?? line) + 1 };
    parent.children ??= new Map();
    parent.children.set(member?.key ?? parent.children.size, node);
    member = undefined;
    return node;
  };
  const enter = (_offset: number, _length: number, line: number): void => void open.push(add(line));
  const leave = (): void => void open.pop();

  visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onLiteralValue: (_value, _offset, _length, line) => void add(line),
    onObjectProperty: (key, _offset, _length, line) => {
      member = { key, line };
    },
  });
  return open[0].children?.get(0) ?? open[0];
}

export function lineIn(tree: LineTree, path: JsonPath): number {
  let node = tree;
  for (const step of path) {
    const child = node.children?.get(step);
    if (!child) break;
    node = child;
  }
  return node.line;
}
