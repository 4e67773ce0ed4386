import type { Id } from '../../core/identifier.ts';

const FLOOR = 5;

/** The side that the title's camera faces at a turn in degrees. The floor shows only below a corner, and the top never. */
export function panoramaFacesAt(degrees: number | undefined): Id[] {
  if (degrees === undefined) return [];
  const isAtCorner = Math.abs((degrees % 90) - 45) < 5;
  const faces = [Math.round(degrees / 90) % 4, ...(isAtCorner ? [FLOOR] : [])];
  return faces.map((face) => `minecraft:textures/gui/title/background/panorama_${face}.png`);
}
