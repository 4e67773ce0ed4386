import type { JsonCursor } from '../../formats/json/cursor.ts';

/** An angle that has to be a multiple of 90°, as 0 to 3 turns. */
export function readQuarterTurns(angle: JsonCursor | undefined): number {
  if (!angle) return 0;
  const turns = angle.integer() / 90;
  if (!Number.isInteger(turns)) throw angle.mismatch('0, 90, 180 or 270');
  return turns & 3;
}
