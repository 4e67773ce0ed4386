import type { ReadonlyMat4 } from 'gl-matrix';
import type { Posture } from '../entities/boxes.ts';
import { jointsOf, type Model, modelPieces, placing } from '../entities/model.ts';
import type { Piece, Point, Skin } from '../entities/piece.ts';
import { parseModel } from '../entities/table/parse-model.ts';
import type { PipelineName } from '../shaders/pipelines.ts';
import MODELS from './models.json' with { type: 'json' };

export type ModelName = keyof typeof MODELS;

const parsed = new Map<ModelName, Model>();

export const evenly = (scale: number): Point => [scale, scale, scale];
export const UNTURNED: Point = [0, 0, 0];
export const IDENTITY: ReadonlyMat4 = placing(UNTURNED);
/** From pixels about the middle of a block's floor to blocks from its corner. */
export const INTO_BLOCK: ReadonlyMat4 = placing(UNTURNED, [0.5, 0, 0.5], evenly(1 / 16));

export function blockModel(name: ModelName): Model {
  const model = parsed.get(name) ?? parseModel(MODELS[name]);
  parsed.set(name, model);
  return model;
}

/** In pixels. */
export function piecesOf(
  name: ModelName,
  skin: Skin,
  pipeline: PipelineName,
  { posture, hide }: { posture?: Posture; hide?: readonly string[] } = {},
): Piece[] {
  const model = blockModel(name);
  return modelPieces(model, jointsOf(model, posture, IDENTITY), { skin, pipeline, color: 0xffffff }, { hide });
}
