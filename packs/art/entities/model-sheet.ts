import type { ModelBox, Shape } from '../../../src/assets/entities/boxes.ts';
import type { Point } from '../../../src/assets/entities/piece.ts';
import { modelNamed } from '../../../src/assets/entities/table/table.ts';
import type { Canvas } from '../paint/canvas.ts';
import { type Painter, paintSheet, type Texel } from './sheet.ts';

/** A texel of a model from the table. */
export interface ModelTexel extends Texel {
  readonly size: Point;
  /** Its box bears the eyes. */
  readonly isFace: boolean;
  /** Its box is a hat, a sleeve or the like, which lies over another. */
  readonly isOuter: boolean;
}

export type ModelPainter = (texel: ModelTexel) => ReturnType<Painter>;

/** The first that names a part with boxes has the face. */
const FACES = [/^(real_head|head_cube|head|head_r\d|\w+_head)$/, /^(segment0|cube3?|body)$/];
const OUTER_PARTS = /^(hat|hat_rim|jacket|layer\d|\w+_sleeve|\w+_pants)$/;

const volumeOf = ({ size: [x, y, z] }: ModelBox): number => x * y * z;
const whole = (box: ModelBox): ModelBox => ({
  ...box,
  uv: [Math.floor(box.uv[0]), Math.floor(box.uv[1])],
  size: [Math.ceil(box.size[0]), Math.ceil(box.size[1]), Math.ceil(box.size[2])],
});

/** Where boxes share texels, the face's are painted last. */
export function paintModel(name: string, painter: ModelPainter, canvas?: Canvas): Canvas {
  const { sheet, parts } = modelNamed(name);
  const boxed = parts
    .filter(({ boxes }) => boxes.length > 0)
    .map((part) => ({ ...part, boxes: part.boxes.map(whole) }));
  const faces = FACES.map((names) => boxed.filter((part) => names.test(part.name))).find(({ length }) => length) ?? [];
  const ordered = [...boxed.filter((part) => !faces.includes(part)), ...faces];
  const shape: Shape = { sheet, parts: Object.fromEntries(ordered.map((part) => [part.name, part])) };
  return paintSheet(
    shape,
    (texel) => {
      const { boxes } = shape.parts[texel.part];
      const box = boxes[texel.box];
      const isOuter = OUTER_PARTS.test(texel.part) || boxes.slice(0, texel.box).some((inner) => covers(box, inner));
      const isLargest = boxes.every((other) => volumeOf(other) <= volumeOf(box));
      const isFace = !isOuter && isLargest && faces.some((part) => part.name === texel.part);
      return painter({ ...texel, size: box.size, isFace, isOuter });
    },
    canvas,
  );
}

function covers(outer: ModelBox, inner: ModelBox): boolean {
  return `${outer.min} ${outer.size}` === `${inner.min} ${inner.size}`;
}
