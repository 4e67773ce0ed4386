import { mat4 } from 'gl-matrix';
import { blockOf } from '../../core/blocks/registry.ts';
import { FLUID, WATER } from '../../core/blocks/traits.ts';
import { placedPieces, placing, product } from '../entities/model.ts';
import type { Piece, Point } from '../entities/piece.ts';
import { builtInPieces } from './blocks.ts';
import type { Looker, Site } from './look.ts';
import { evenly, INTO_BLOCK, type ModelName, piecesOf, UNTURNED } from './models.ts';
import { conduitSprite } from './textures.ts';

const FRAME = /^(prismarine|prismarine_bricks|dark_prismarine|sea_lantern)$/;
const [LEAST_FRAME, WHOLE_FRAME] = [16, 42];
const WIND_TICKS = 66;
const WIND_TURNS: readonly Point[] = [UNTURNED, [90, 0, 0], [0, 0, 90]];
const [MIDDLE, CAGE_MIDDLE]: readonly Point[] = [
  [0, 8, 0],
  [0, 7.2, 0],
];

/** How many blocks of its three rings are there. None count unless water is all round it. */
function frameOf({ near }: Site): number {
  let count = 0;
  for (let cell = 0; cell < 125; cell++) {
    const offset = [cell % 5, Math.floor(cell / 5) % 5, Math.floor(cell / 25)].map((at) => at - 2);
    const state = near(offset[0], offset[1], offset[2]);
    if (offset.every((at) => Math.abs(at) < 2)) {
      if (FLUID[state] !== WATER) return 0;
    } else if (offset.includes(0) && FRAME.test(blockOf(state).path)) count++;
  }
  return count;
}

function part(name: ModelName, sprite: string, ...matrices: mat4[]): Piece[] {
  return placedPieces(piecesOf(name, conduitSprite(sprite), 'entityCutout'), product(INTO_BLOCK, ...matrices));
}

export const conduitLook: Looker = (site, assets) => {
  const frame = frameOf(site);
  if (frame < LEAST_FRAME) return { still: builtInPieces(site.state, undefined, assets) };
  return {
    moving({ time, camera }) {
      const wave = (Math.sin(time / 10) + 1) / 2;
      const bob: Point = [0, 3.2 * (wave * wave + wave - 0.75), 0];
      const tumble = placing(UNTURNED, CAGE_MIDDLE);
      mat4.translate(tumble, mat4.rotate(tumble, tumble, -0.0375 * time, [1, 2, 1]), [0, -CAGE_MIDDLE[1], 0]);
      const phase = Math.abs(Math.floor(time / WIND_TICKS)) % 3;
      const wind = phase === 1 ? 'wind_vertical' : 'wind';
      const facing = placing([-camera.pitch, 180 - camera.yaw, 0], bob, undefined, CAGE_MIDDLE);
      return [
        ...part('conduit_cage', 'cage', placing(UNTURNED, bob), tumble),
        ...part('conduit_wind', wind, placing(WIND_TURNS[phase], UNTURNED, undefined, MIDDLE)),
        ...part('conduit_wind', wind, placing([0, 180, 0], UNTURNED, evenly(0.875), MIDDLE)),
        ...part('conduit_eye', frame >= WHOLE_FRAME ? 'open_eye' : 'closed_eye', facing),
      ];
    },
  };
};
