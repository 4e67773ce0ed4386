import type { Id } from '../../core/identifier.ts';

export interface WaypointStyle {
  readonly near: number;
  readonly far: number;
  /** Full ids in the gui atlas, nearest first. Never empty. */
  readonly sprites: readonly Id[];
}

export function spriteAtDistance({ near, far, sprites }: WaypointStyle, distance: number): Id {
  if (distance < near || sprites.length === 1) return sprites[0];
  if (distance >= far) return sprites[sprites.length - 1];
  return sprites[1 + Math.floor(((distance - near) / (far - near)) * (sprites.length - 2))];
}
