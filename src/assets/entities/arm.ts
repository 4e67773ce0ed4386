import { box, quadsOf } from './boxes.ts';
import type { EntityLook } from './entities.ts';
import { type Piece, piece } from './piece.ts';
import type { Skins } from './skins.ts';

/** The right arm as the first person sees it, in the pixels of a standing player. It is shown before any table loads. */
export function armPieces(skins: Skins, player: EntityLook['player']): Piece[] {
  const model = player?.model ?? 'wide';
  const width = model === 'slim' ? 3 : 4;
  const arm = box([40, 16], [width, 12, 4], [-4 - width, 12, -2]);
  const boxes = [arm, { ...arm, uv: [40, 32], inflation: 0.25 } as const];
  const quads = quadsOf({ sheet: [64, 64], parts: { arm: { boxes, pivot: [-5, 22, 0], rest: [0, 0, -5.7] } } });
  return [piece(quads, player?.skin ?? { file: skins[model].file }, { pipeline: 'entityTranslucent' })];
}
