import { frameLook } from '../../assets/displays/item-frame.ts';
import { paintingTiles } from '../../assets/displays/painting.ts';
import type { Pose } from '../../world/pose.ts';
import type { Presenter } from '../entities/figure.ts';
import { RandomLook } from '../entities/random-look.ts';
import { FULL_BRIGHT, packLight } from '../gl/vertices.ts';
import { lightAt } from '../passes/pass.ts';

const RANGE = 160;
const SKY_LIGHT = packLight(0, 15);

/** What hangs is drawn about the centre of its block, wherever in it it was summoned. */
function centreOf({ x, y, z }: Pose): Pose {
  return { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5, z: Math.floor(z) + 0.5, yaw: 0, pitch: 0 };
}

export const frameFigure: Presenter = ({ type, data, pose }, { assets }) => {
  const { frame, item, glow } = frameLook(type, data, assets);
  const centre = centreOf(pose);
  return {
    // An item's model may be much larger than its frame.
    reach: 4,
    range: RANGE,
    poseAt: () => centre,
    add({ batches, matrix, frame: { world } }) {
      const light = lightAt(world, [centre.x, centre.y, centre.z]);
      batches.add(frame, matrix, Math.max(light, (light & SKY_LIGHT) | packLight(glow, 0)));
      batches.add(item, matrix, glow ? FULL_BRIGHT : light);
      return false;
    },
  };
};

export const paintingFigure: Presenter = (entity, { assets, random }) => {
  const { data, pose } = entity;
  const look = random && new RandomLook(random, entity);
  const tiles = paintingTiles(data, assets.registries);
  const centre = centreOf(pose);
  return {
    reach: 1 + Math.max(0, ...tiles.flatMap((tile) => tile.centre.map(Math.abs))),
    range: RANGE,
    poseAt: () => centre,
    add({ batches, matrix, frame }) {
      for (const { centre: offset, pieces } of tiles) {
        const light = lightAt(frame.world, [centre.x + offset[0], centre.y + offset[1], centre.z + offset[2]]);
        batches.add(look?.dress(pieces, frame) ?? pieces, matrix, light);
      }
      return look?.isTimed ?? false;
    },
  };
};
