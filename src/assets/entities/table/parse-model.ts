import type { ModelBox } from '../boxes.ts';
import { type Model, type ModelPart, modelOf } from '../model.ts';
import type { Point } from '../piece.ts';

const numbers = (text: string): number[] => text.split(',').map(Number);
const point = (text: string): Point => numbers(text) as unknown as Point;
const flagged = (words: readonly string[], flag: string): string | undefined =>
  words.find((word) => word[0] === flag)?.slice(1);

/** 'u,v size min', then 'i' and its inflation, and 'm' if it is mirrored. */
function parseBox(text: string): ModelBox {
  const [uv, size, min, ...rest] = text.split(' ');
  const [[u, v], [x, y = x, z = x]] = [numbers(uv), numbers(flagged(rest, 'i') ?? '0')];
  return { uv: [u, v], size: point(size), min: point(min), inflation: [x, y, z], mirrored: rest.includes('m') };
}

/** The sheet's size, then a line for each part: a '>' for each ancestor, 'name pivot', 'r' rest, 's' scale, and boxes. */
export function parseModel([size, ...lines]: readonly string[]): Model {
  const ancestors: number[] = [];
  const parts = lines.map((line, at): ModelPart => {
    const [head, ...boxes] = line.split(' | ');
    const depth = head.lastIndexOf('>') + 1;
    const [name, pivot, ...words] = head.slice(depth).split(' ');
    const [rest, scale] = [flagged(words, 'r') ?? '0,0,0', flagged(words, 's') ?? '1,1,1'].map(point);
    ancestors[depth] = at;
    return { name, parent: ancestors[depth - 1] ?? -1, pivot: point(pivot), rest, scale, boxes: boxes.map(parseBox) };
  });
  const [width, height] = numbers(size);
  return modelOf([width, height], parts);
}
