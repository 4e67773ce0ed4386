import type { Appearance } from '../../assets/displays/appearance.ts';
import { clamp } from '../../assets/displays/fields.ts';
import { type Piece, piece } from '../../assets/entities/piece.ts';
import { FLAGS, FULL_CUBE } from '../../core/blocks/traits.ts';
import { blocksBetween } from '../../world/coordinates.ts';
import type { Placement } from '../entities/figure.ts';
import { FULL_BRIGHT } from '../gl/vertices.ts';

const SHADOW = { file: 'minecraft:textures/misc/shadow.png' } as const;
/** A shadow has faded away at this distance from the camera. */
const RANGE = 16;
const ABOVE_GROUND = 1 / 256;

/** A round shadow on the tops of the full blocks below. It fades with their depth and the camera's distance. */
export function addShadow({ shadowRadius: radius, shadowStrength }: Appearance, placement: Placement): void {
  const { batches, matrix, pose, frame } = placement;
  const { camera, world } = frame;
  const distance = Math.hypot(pose.x - camera.x, pose.y - camera.y, pose.z - camera.z);
  const strength = shadowStrength * (1 - (distance / RANGE) ** 2);
  if (strength <= 0) return;
  const corner = (across: number, down: number): [number, number, number] => [
    Math.floor(pose.x + across),
    Math.floor(pose.y - down),
    Math.floor(pose.z + across),
  ];
  const pieces: Piece[] = [];
  for (const [x, y, z] of blocksBetween(corner(-radius, Math.min(2 * strength, radius)), corner(radius, 0))) {
    const alpha = clamp((strength - (pose.y - y) / 2) / 2);
    if (alpha === 0 || !(FLAGS[world.getState(x, y - 1, z)] & FULL_CUBE)) continue;
    const corners = [0, 1, 3, 2].map((bits) => [
      clamp(x + (bits >> 1) - pose.x, -radius, radius),
      clamp(z + (bits & 1) - pose.z, -radius, radius),
    ]);
    const positions = corners.flatMap(([dx, dz]) => [dx, y + ABOVE_GROUND - pose.y, dz]);
    const uvs = corners.flat().map((offset) => 0.5 - offset / (2 * radius));
    pieces.push(piece([{ positions, uvs }], SHADOW, { pipeline: 'entityShadow', alpha }));
  }
  batches.add(pieces, matrix, FULL_BRIGHT);
}
