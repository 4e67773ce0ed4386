import type { Vitals } from '../../../core/hud.ts';
import { fileIdOf, type Id } from '../../../core/identifier.ts';
import { BLOCKS_ATLAS } from '../../atlases/atlas.ts';
import { cornersOf } from '../../fonts/text-quads.ts';
import type { ImageOptions, Painter } from '../painter.ts';
import { ageOf } from './parts.ts';
import type { Overlays, Timed } from './state.ts';

/** Half the height of the hand's view, one block from the eye. */
const VIEW_SLOPE = Math.tan((35 * Math.PI) / 180);
const FIRE_TURN = (10 * Math.PI) / 180;
/** A quad of the GUI has no perspective, so one that is turned is cut into strips. */
const STRIPS = Array.from({ length: 16 }, (_, at) => [at / 16, (at + 1) / 16]);
const WHOLE = cornersOf(0, 0, 1, 1);
const SCOPE_TICKS = 8;

const textureOf = (id: Id): { file: Id } => ({ file: fileIdOf(id, 'textures', '.png') });
const grey = (share: number): number => 0x010101 * Math.round(255 * share);

/** From the eye's blocks, with y up, to GUI units. */
function projected({ width, height }: Painter, x: number, y: number, z: number): [number, number] {
  const units = height / 2 / VIEW_SLOPE / -z;
  return [width / 2 + x * units, height / 2 - y * units];
}

function cover(painter: Painter, skin: Parameters<Painter['image']>[0], alpha = 1, options?: ImageOptions): void {
  const corners = cornersOf(0, 0, painter.width, painter.height);
  painter.faded(alpha, () => painter.image(skin, [{ corners, uvs: WHOLE }], options));
}

function drawWater(painter: Painter, { yaw, pitch }: NonNullable<Overlays['water']>, brightness: number): void {
  const [u, v] = [-yaw / 64, pitch / 64];
  const corners = cornersOf(...projected(painter, -1, 1, -0.5), ...projected(painter, 1, -1, -0.5));
  const quad = { corners, uvs: cornersOf(u + 4, v, u, v + 4) };
  painter.faded(0.1, () => painter.image(textureOf('minecraft:misc/underwater'), [quad], { tint: grey(brightness) }));
}

function drawFire(painter: Painter): void {
  const quads = [-1, 1].flatMap((side) => {
    const [cos, sin] = [Math.cos(FIRE_TURN), side * Math.sin(FIRE_TURN)];
    return STRIPS.map(([from, to]) => {
      const shares = cornersOf(from, 0, to, 1);
      const corners = [0, 2, 4, 6].flatMap((at) => {
        const [x, y] = [shares[at] - 0.5, 0.5 - shares[at + 1]];
        return projected(painter, x * cos - 0.5 * sin - 0.24 * side, y - 0.3, -x * sin - 0.5 * cos);
      });
      return { corners, uvs: cornersOf(1 - from, 0, 1 - to, 1) };
    });
  });
  painter.faded(0.9, () => painter.image({ atlas: BLOCKS_ATLAS, sprite: 'minecraft:block/fire_1' }, quads));
}

function drawScope(painter: Painter, scope: Timed): void {
  const { width, height } = painter;
  const age = scope.since === undefined ? undefined : ageOf(painter, scope, SCOPE_TICKS);
  const side = Math.floor(Math.min(width, height) * (1.125 - 0.625 * 0.5 ** (age ?? Infinity)));
  const [x, y] = [width, height].map((whole) => Math.trunc((whole - side) / 2));
  painter.image(textureOf('minecraft:misc/spyglass_scope'), [
    { corners: cornersOf(x, y, x + side, y + side), uvs: WHOLE },
  ]);
  const margins = [
    [0, y + side, width, height - y - side],
    [0, 0, width, y],
    [0, y, x, side],
    [x + side, y, width - x - side, side],
  ] as const;
  for (const [left, top, across, down] of margins) {
    if (across > 0 && down > 0) painter.fill(0xff000000, left, top, across, down);
  }
}

/** The two that the game draws with the hand, and F1 leaves. */
export function drawSurroundings(painter: Painter, { water, brightness = 1 }: Overlays, { burning }: Vitals): void {
  if (water) drawWater(painter, water, brightness);
  if (burning) drawFire(painter);
}

export function drawOverlays(painter: Painter, overlays: Overlays, { frozen, portal }: Vitals): void {
  const { brightness = 1, spyglass, worn = [] } = overlays;
  const tint = grey(1 - brightness);
  if (tint > 0) cover(painter, textureOf('minecraft:misc/vignette'), 1, { pipeline: 'vignette', tint });
  if (spyglass) drawScope(painter, spyglass);
  else for (const id of worn) cover(painter, textureOf(id));
  cover(painter, textureOf('minecraft:misc/powder_snow_outline'), frozen);
  const swirl = { atlas: BLOCKS_ATLAS, sprite: 'minecraft:block/nether_portal' } as const;
  if (portal > 0) cover(painter, swirl, 0.2 + 0.8 * portal ** 4);
}
