import {
  type BlockCatalog,
  type BlockInState,
  blockCatalogOf,
  describeState,
} from '../../assets/models/block-catalog.ts';
import type { ModelAssets } from '../../assets/models/model-assets.ts';
import { blocksUsing } from '../../assets/models/users.ts';
import { blockByName } from '../../core/blocks/registry.ts';
import { stateName } from '../../core/blocks/state-names.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Pose } from '../../world/pose.ts';
import { filesChangedBy } from '../inspection/galleries.ts';
import type { Scene } from './scene.ts';

/** What the showroom holds. */
export type Show =
  | { readonly kind: 'all' }
  /** `also` are blocks that it changes otherwise than through their models. */
  | { readonly kind: 'pack'; readonly pack: string; readonly also?: readonly BlockInState[] }
  | { readonly kind: 'states'; readonly block: Id }
  | ({ readonly kind: 'wall' } & BlockInState);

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
/** Exhibits float above the floor, so that their undersides can be seen. */
const FLOOR_DEPTH = 3;
const FLOOR_MARGIN = 8;

export function sceneOf({ exhibits, entrance }: FloorPlan, catalog: BlockCatalog): Scene {
  const reach = (axis: number): number => exhibits.reduce((most, { position }) => Math.max(most, position[axis]), 0);
  const floor = {
    state: 'sandstone',
    at: [-FLOOR_MARGIN, -FLOOR_DEPTH, -FLOOR_MARGIN],
    to: [reach(0) + FLOOR_MARGIN, -FLOOR_DEPTH, reach(2) + FLOOR_MARGIN],
  } as const;
  const blocks = exhibits.flatMap(({ block, state, position }) => {
    const [known, modded] = [blockByName(block), catalog.get(block)];
    const name = known ? stateName(known.firstState + state) : modded && describeState(modded, state);
    return name ? { state: name, at: position } : [];
  });
  return { camera: entrance, blocks: [floor, ...blocks], fullBright: true };
}

export async function floorPlanOf(show: Show, assets: ModelAssets): Promise<FloorPlan> {
  const catalog = await blockCatalogOf(assets);
  switch (show.kind) {
    case 'all':
      return inRows([...catalog.values()].map(({ id, defaultState }) => ({ block: id, state: defaultState })));
    case 'pack': {
      const blocks = await blocksUsing(assets, filesChangedBy(assets.snapshot, show.pack));
      return inRows([...new Map([...(show.also ?? []), ...blocks].map((each) => [each.block, each])).values()]);
    }
    case 'states': {
      const length = catalog.get(show.block)?.space.stateCount ?? 0;
      return inRows(Array.from({ length }, (_, state) => ({ block: show.block, state })));
    }
    case 'wall':
      return asWall(show);
  }
}

function columnsFor(count: number): number {
  return Math.max(Math.min(count, 4), Math.ceil(Math.sqrt(count)));
}

/** A square that is read from the entrance, which faces south: left to right, then row by row. */
function inRows(blocks: readonly BlockInState[]): FloorPlan {
  const columns = columnsFor(blocks.length);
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
