import { blockOf } from '../../core/blocks/registry.ts';
import { LIGHT_OPACITY } from '../../core/blocks/traits.ts';
import { numberOf } from '../displays/fields.ts';
import { DYE_COLORS } from '../entities/dyes.ts';
import { placing } from '../entities/model.ts';
import { type Piece, piece, type Quad, type Skin } from '../entities/piece.ts';
import { builtInPieces } from './blocks.ts';
import type { Looker, Site } from './look.ts';
import { plainSkin } from './textures.ts';

/** A stretch of one colour. Heights are in blocks from the block's floor. */
interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly color: number;
}

const BEAM_HEIGHT = 2048;
const WORLD_TOP = 320;
const GATEWAY_BEAM_TICKS = 200;
const PYRAMID = /^(iron|gold|diamond|emerald|netherite)_block$/;
const AROUND = [-1, 0, 1];
/** Anticlockwise from above. */
const CORNERS = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];

function tube({ from, to }: Stretch, half: number, repeats: number, slide: number): Quad[] {
  const [low, high] = [slide, slide + (to - from) * repeats];
  return CORNERS.map(([x0, z0], at) => {
    const [x1, z1] = CORNERS[(at + 1) % 4];
    const [left, right] = [(y: number) => [x0 * half, y, z0 * half], (y: number) => [x1 * half, y, z1 * half]];
    return {
      positions: [...right(to), ...left(to), ...left(from), ...right(from)],
      uvs: [0, high, 1, high, 1, low, 0, low],
    };
  });
}

/** `core` is the distance of the inner tube's corners from the axis, and `halo` half the outer one's side. */
function beam(stretch: Stretch, skin: Skin, time: number, core: number, halo: number): Piece[] {
  const [{ color }, slide] = [stretch, (-0.2 * time) % 1];
  const turned = (degrees: number): Piece['matrix'] => placing([0, degrees, 0], [0.5, 0, 0.5]);
  return [
    piece(tube(stretch, core * Math.SQRT1_2, 0.5 / core, slide), skin, {
      color,
      pipeline: 'beaconCore',
      matrix: turned((2.25 * time) % 360),
    }),
    piece(tube(stretch, halo, 1, slide), skin, { color, pipeline: 'beaconHalo', alpha: 32 / 255, matrix: turned(0) }),
  ];
}

function average(a: number, b: number): number {
  return [16, 8, 0].reduce((mean, shift) => mean | (((((a >> shift) & 255) + ((b >> shift) & 255)) >> 1) << shift), 0);
}

/** None without a pyramid, or under a block that shuts out the sky. */
function beaconStretches({ block, near }: Pick<Site, 'block' | 'near'>): Stretch[] {
  if (!AROUND.every((dx) => AROUND.every((dz) => PYRAMID.test(blockOf(near(dx, -1, dz)).path)))) return [];
  const starts = [{ from: 0, color: DYE_COLORS.get('white') as number }];
  for (let dy = 1; block[1] + dy < WORLD_TOP; dy++) {
    const state = near(0, dy, 0);
    const { path } = blockOf(state);
    const dye = DYE_COLORS.get(path.match(/^(\w+)_stained_glass/)?.[1] ?? '');
    const below = starts[starts.length - 1].color;
    if (dye === undefined) {
      if (LIGHT_OPACITY[state] >= 15 && path !== 'bedrock') return [];
    } else if (starts.length === 1) starts.push({ from: dy, color: dye });
    else if (dye !== below) starts.push({ from: dy, color: average(below, dye) });
  }
  return starts.map((start, at) => ({ ...start, to: starts[at + 1]?.from ?? BEAM_HEIGHT }));
}

export const beaconLook: Looker = (site, { resourceFormat }) => {
  const [stretches, skin] = [beaconStretches(site), plainSkin('beacon_beam', resourceFormat)];
  if (stretches.length === 0) return {};
  return { hasBeam: true, moving: ({ time }) => stretches.flatMap((stretch) => beam(stretch, skin, time, 0.2, 0.25)) };
};

/** A new gateway's beam grows and shrinks again. */
export const gatewayLook: Looker = ({ state, data, since }, assets) => {
  const born = since - numberOf(data, 'Age');
  const [skin, color] = [plainSkin('end_gateway_beam', assets.resourceFormat), DYE_COLORS.get('magenta') as number];
  return {
    still: builtInPieces(state, data, assets),
    hasBeam: true,
    until: born + GATEWAY_BEAM_TICKS,
    moving({ time }) {
      const share = (time - born) / GATEWAY_BEAM_TICKS;
      const to = Math.floor(WORLD_TOP * Math.sin(Math.PI * share));
      return share < 1 && to > 0 ? beam({ from: -to, to, color }, skin, time, 0.15, 0.175) : [];
    },
  };
};
