import type { Animation, GuiScaling, Sprite } from './atlas.ts';

/** A sprite on its way from a worker. A list crosses in a third of the time that objects take, which repeat their keys. */
export type SentSprite = readonly [
  width: number,
  height: number,
  alpha: number,
  texelAlpha: Uint8Array<ArrayBuffer> | undefined,
  cells: number,
  rows: Int32Array<ArrayBuffer>,
  animation: Animation | undefined,
  scaling: GuiScaling | undefined,
];

export function toSent({ shape, cells, rows, animation, scaling }: Sprite): SentSprite {
  return [shape.width, shape.height, shape.alpha, shape.texelAlpha, cells, rows, animation, scaling];
}

export function fromSent([width, height, alpha, texelAlpha, cells, rows, animation, scaling]: SentSprite): Sprite {
  return { shape: { width, height, alpha, texelAlpha }, cells, rows, animation, scaling };
}
