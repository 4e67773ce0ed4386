import { heapOf, hovering, scatter } from '../../assets/displays/dropped.ts';
import { stackIn } from '../../assets/displays/fields.ts';
import { fieldOf } from '../../assets/entities/data-fields.ts';
import { placing, product } from '../../assets/entities/model.ts';
import type { Presenter } from '../entities/figure.ts';
import { addNameTag, nameTagOf } from '../entities/name-tag.ts';
import { FULL_BRIGHT } from '../gl/vertices.ts';
import { lightAt } from '../passes/pass.ts';

const SIGHT = { reach: 2, range: 64 };
const HEIGHT = 0.25;

export const droppedFigure: Presenter = (entity, circumstances) => {
  const stack = stackIn(fieldOf(entity.data, 'Item'));
  if (!stack) return undefined;
  const pieces = circumstances.assets.itemPieces(stack, 'ground');
  const heap = heapOf(pieces, stack.count);
  const { x, y, z } = entity.pose;
  const phase = Math.PI * scatter(x + 7 * y + 31 * z);
  const name = nameTagOf(entity, circumstances);
  return {
    ...SIGHT,
    add(placement) {
      const { batches, matrix, pose, frame, time } = placement;
      const light = lightAt(frame.world, [pose.x, pose.y + HEIGHT, pose.z]);
      batches.add(heap, product(matrix, hovering(pieces, time, phase)), light);
      if (name) addNameTag(name, HEIGHT, light, placement);
      return true;
    },
  };
};

export const ominousItemFigure: Presenter = ({ data }, { assets }) => {
  const stack = stackIn(fieldOf(data, 'item'));
  if (!stack) return undefined;
  const heap = heapOf(assets.itemPieces(stack, 'ground'), stack.count);
  return {
    ...SIGHT,
    add({ batches, matrix, time }) {
      batches.add(heap, product(matrix, placing([0, (40 * time) % 360, 0])), FULL_BRIGHT);
      return true;
    },
  };
};
