import { type BlockInState, blockCatalogOf } from '../../assets/inspection/block-catalog.ts';
import type { LoadedAssets } from '../../assets/inspection/loaded-assets.ts';
import { blocksUsing, filesChangedBy } from '../../assets/inspection/users.ts';
import type { Show } from '../../ui/author/bench.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Pose } from '../../world/pose.ts';

export interface Exhibit extends BlockInState {
  readonly position: Vec3;
}

/** Positions count from the showroom's corner, and none is negative. */
export interface FloorPlan {
  readonly exhibits: readonly Exhibit[];
  /** The eye. */
  readonly entrance: Pose;
}

const SPACING = 2;
const WALL_SIDE = 9;

export async function floorPlanOf(show: Show, assets: LoadedAssets): Promise<FloorPlan> {
  const catalog = await blockCatalogOf(assets);
  switch (show.kind) {
    case 'all':
      return inRows([...catalog.values()].map(({ id, defaultState }) => ({ block: id, state: defaultState })));
    case 'pack':
      return inRows(await blocksUsing(assets, filesChangedBy(assets.snapshot, show.pack)));
    case 'saved':
      return inRows(await blocksUsing(assets, show.files));
    case 'states': {
      const length = catalog.get(show.block)?.space.stateCount ?? 0;
      return inRows(Array.from({ length }, (_, state) => ({ block: show.block, state })));
    }
    case 'wall':
      return asWall(show);
  }
}

/** A square that is read from the entrance, which faces south: left to right, then row by row. */
function inRows(blocks: readonly BlockInState[]): FloorPlan {
  const columns = Math.max(Math.min(blocks.length, 4), Math.ceil(Math.sqrt(blocks.length)));
  const width = (columns - 1) * SPACING;
  const exhibits = blocks.map((block, at): Exhibit => {
    return { ...block, position: [width - (at % columns) * SPACING, 0, Math.floor(at / columns) * SPACING] };
  });
  const back = Math.min(columns, 4) + 1;
  const x = Math.floor(columns / 2) * SPACING + 0.5;
  return { exhibits, entrance: { x, y: 0.5 + back * 0.7, z: 0.5 - back, yaw: 0, pitch: 35 } };
}

/** A wall with a floor before it, for the seams of the sides and of the top. */
function asWall({ block, state }: BlockInState): FloorPlan {
  const exhibits = Array.from({ length: WALL_SIDE ** 2 }, (_, at): Exhibit[] => {
    const [across, along] = [at % WALL_SIDE, Math.floor(at / WALL_SIDE)];
    return [
      { block, state, position: [across, 0, along] },
      { block, state, position: [across, along, WALL_SIDE] },
    ];
  });
  return { exhibits: exhibits.flat(), entrance: { x: WALL_SIDE / 2, y: 4.5, z: 0.5, yaw: 0, pitch: 5 } };
}
