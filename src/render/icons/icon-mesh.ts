import { mat4, vec3 } from 'wgpu-matrix';
import type { Slot } from '../../assets/atlases/atlas.ts';
import { colormapColor } from '../../assets/colormaps/colormap.ts';
import type { BakedQuad } from '../../assets/models/baked.ts';
import { tintOf } from '../../assets/models/block-tints.ts';
import { type Block, type StateId, withValue } from '../../core/blocks/registry.ts';
import { CUBE } from '../../core/blocks/shapes.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Looks } from '../level/looks.ts';
import { standIn } from '../level/stand-in.ts';
import { CORNERS, SHADE } from '../mesh/faces.ts';
import { UNTINTED } from '../mesh/job.ts';
import { cornerLight, type MeshBuilder, OBLIQUE } from '../mesh/mesh-builder.ts';

/** As the inventory shows a block: from above, with its north face on the right. */
const TURN = mat4.translate(mat4.rotateY(mat4.rotationX(Math.PI / 6), (Math.PI * 5) / 4), [-0.5, -0.5, -0.5]);
/** A whole cube nearly fills the icon; small things are enlarged, but only so far. */
const FILL = 0.97;
const LARGEST_SCALE = 1;

/** The states that make up a block's picture, each with its height. */
function piecesOf({ path, defaultState }: Block): [StateId, number][] {
  const upper = withValue(defaultState, 'half', 'upper');
  if (upper !== defaultState)
    return [
      [defaultState, 0],
      [upper, 1],
    ];
  if (path.endsWith('_stairs')) return [[withValue(defaultState, 'facing', 'west'), 0]];
  if (!/_(fence|wall|pane|bars)$/.test(path)) return [[defaultState, 0]];
  const joined = path.endsWith('_wall') ? 'low' : 'true';
  return [[withValue(withValue(defaultState, 'east', joined), 'west', joined), 0]];
}

interface IconQuad {
  readonly quad: BakedQuad;
  readonly slot: Slot;
  readonly color: number;
  /** Turned towards the viewer. */
  readonly corners: readonly Float32Array[];
}

function quadsOf(looks: Looks, state: StateId, height: number): IconQuad[] {
  const { baked, fluid, slots } = looks.of(state);
  const bareFluid = baked.parts.length === 0 ? fluid : undefined;
  const { parts } = bareFluid ? standIn(CUBE, bareFluid.still, bareFluid.layer) : baked;
  return parts
    .flatMap((part) => part.models[0].quads)
    .map((quad) => {
      const tint = tintOf(state, bareFluid ? 0 : quad.tintIndex);
      const color = tint ? (tint.iconColor ?? colormapColor(looks.assets.colormaps.grass, 0.5, 1)) : UNTINTED;
      const corners = CORNERS.map((corner) => {
        const [x, y, z] = quad.positions.slice(corner * 3);
        return vec3.transformMat4([x, y + height, z], TURN);
      });
      return { quad, slot: slots.get(quad.sprite) as Slot, color, corners };
    });
}

/** Adds a block in full light, fitted into the unit square that has `middle` as its middle, with z towards the viewer. */
export function addIcon(builder: MeshBuilder, looks: Looks, block: Block, middle: Vec3): void {
  const quads = piecesOf(block).flatMap(([state, height]) => quadsOf(looks, state, height));
  const low = vec3.create(Infinity, Infinity, Infinity);
  const high = vec3.negate(low);
  for (const corner of quads.flatMap(({ corners }) => corners)) {
    vec3.min(low, corner, low);
    vec3.max(high, corner, high);
  }
  const scale = Math.min(LARGEST_SCALE, FILL / Math.max(high[0] - low[0], high[1] - low[1]));
  const centre = vec3.midpoint(low, high);
  const light = cornerLight();
  light.sky.fill(15);
  for (const { quad, slot, color, corners } of quads) {
    const positions = corners.flatMap((corner) => [...corner].map((value, axis) => (value - centre[axis]) * scale));
    light.brightness.fill(SHADE[quad.shade]);
    builder.add({ ...quad, positions, slot, facing: OBLIQUE }, middle, color, light);
  }
}
