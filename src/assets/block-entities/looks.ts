import { BLOCKS, blockOf, getValue, type StateId } from '../../core/blocks/registry.ts';
import { DIRECTION_VECTORS, NORTH } from '../../core/direction.ts';
import { clamp } from '../displays/fields.ts';
import { placedPieces, placing } from '../entities/model.ts';
import { yawed } from '../entities/piece.ts';
import { beaconLook, gatewayLook } from './beams.ts';
import { builtInModel, builtInPieces, yawOf } from './blocks.ts';
import { conduitLook } from './conduit.ts';
import { campfireLook, enchantingTableLook, lecternLook, shelfLook, spawnerLook, vaultLook } from './holders.ts';
import type { Looker } from './look.ts';
import { UNTURNED } from './models.ts';
import { signLook } from './signs.ts';

const LID_TICKS = 10;
const RING_TICKS = 50;
const SWAY_TICKS = 100;

const plainLook: Looker = ({ state, data }, assets) => ({ still: builtInPieces(state, data, assets) });

function lidLook(ease: (share: number) => number): Looker {
  return (site, assets) => {
    const { state, data, action } = site;
    if (!action) return plainLook(site, assets);
    const model = builtInModel(state, data, assets);
    return {
      until: action.tick + LID_TICKS,
      moving({ time }) {
        const share = clamp((time - action.tick) / LID_TICKS);
        return model({ openness: ease(action.kind === 'open' ? share : 1 - share) });
      },
    };
  };
}

const chestLook: Looker = (site, assets) => {
  const look = lidLook((share) => 1 - (1 - share) ** 3)(site, assets);
  const half = getValue(site.state, 'type');
  if (half !== 'left' && half !== 'right') return look;
  const [x, , z] = yawed(yawOf(site.state))([half === 'left' ? -1 : 1, 0, 0]);
  return { ...look, twin: [Math.round(x), 0, Math.round(z)] };
};

/** It swings away from the side that was hit. */
const bellLook: Looker = ({ state, action }, assets) => {
  const pieces = builtInPieces(state, undefined, assets);
  if (!action) return { still: pieces };
  const [x, , z] = DIRECTION_VECTORS[action.side ?? NORTH];
  return {
    until: action.tick + RING_TICKS,
    moving({ time }) {
      const ticks = Math.max(0, time - action.tick);
      const degrees = ticks < RING_TICKS ? ((180 / Math.PI) * Math.sin(ticks / Math.PI)) / (4 + ticks / 3) : 0;
      return placedPieces(pieces, placing([z * degrees, 0, -x * degrees], UNTURNED, undefined, [0.5, 0.75, 0.5]));
    },
  };
};

const bannerLook: Looker = ({ state, data, block: [x, y, z] }, assets) => {
  const model = builtInModel(state, data, assets);
  const phase = 7 * x + 9 * y + 13 * z;
  return { moving: ({ time }) => model({ sway: 1.8 * Math.cos((2 * Math.PI * (phase + time)) / SWAY_TICKS) }) };
};

const livelyHeadLook: Looker = (site, assets) => {
  if (getValue(site.state, 'powered') !== 'true') return plainLook(site, assets);
  const model = builtInModel(site.state, site.data, assets);
  return { moving: ({ time }) => model({ animation: time }) };
};

/** The first that matches a block's name counts. */
const LOOKERS: readonly (readonly [RegExp, Looker])[] = [
  [/chest$/, chestLook],
  [/shulker_box$/, lidLook((share) => share)],
  [/^bell$/, bellLook],
  [/_banner$/, bannerLook],
  [/^(dragon|piglin)_(wall_)?head$/, livelyHeadLook],
  [/_sign$/, signLook],
  [/^beacon$/, beaconLook],
  [/^end_gateway$/, gatewayLook],
  [/^conduit$/, conduitLook],
  [/_shelf$/, shelfLook],
  [/campfire$/, campfireLook],
  [/^lectern$/, lecternLook],
  [/^enchanting_table$/, enchantingTableLook],
  [/^vault$/, vaultLook],
  [/spawner$/, spawnerLook],
  [/(_bed|_skull|golem_statue)$|^(?!piston).*_head$|^(decorated_pot|end_portal)$/, plainLook],
];
const BY_BLOCK = BLOCKS.map(({ path }) => LOOKERS.find(([names]) => names.test(path))?.[1]);

/** Whether code draws a block, or something in it, in any version. */
export function isBlockEntity(state: StateId): boolean {
  return BY_BLOCK[blockOf(state).index] !== undefined;
}

export const blockLook: Looker = (site, assets) => {
  const state = assets.drawnAs(site.state);
  return BY_BLOCK[blockOf(state).index]?.({ ...site, state }, assets) ?? {};
};
