import { stackIn } from '../../assets/displays/fields.ts';
import { fieldOf, idIn } from '../../assets/entities/data-fields.ts';
import type { EntityAssets } from '../../assets/entities/entities.ts';
import { placing, product } from '../../assets/entities/model.ts';
import type { Json } from '../../core/item-stack.ts';
import type { Figure, Placement } from '../entities/figure.ts';
import { figureOf } from '../entities/figures.ts';
import { MobFigure } from '../entities/mob-figure.ts';

// Loaded with the first spawner that holds a mob, since it needs the table of layouts.

const SCALE = 0.53125;
const DEGREES_A_TICK = 20;

const figures = new WeakMap<EntityAssets, WeakMap<object, Figure | undefined>>();

function figureIn(data: Json, assets: EntityAssets, moment: Placement): Figure | undefined {
  const type = idIn(fieldOf(data, 'id'));
  if (!type) return undefined;
  const known = figures.get(assets) ?? new WeakMap<object, Figure | undefined>();
  figures.set(assets, known);
  if (!known.has(data as object)) {
    const worn = Object.entries<Json>(Object(fieldOf(data, 'equipment')));
    const equipment = Object.fromEntries(worn.map(([slot, stack]) => [slot, stackIn(stack)]));
    const entity = { type, data, equipment, pose: moment.pose };
    known.set(data as object, figureOf(entity, { assets, moment, isRidden: false, before: undefined }));
  }
  return known.get(data as object);
}

/** Shrunk to fit, tilted and spinning. */
export function addSpawned(data: Json, assets: EntityAssets, placement: Placement): void {
  const figure = figureIn(data, assets, placement);
  const scale = SCALE / Math.max(1, figure instanceof MobFigure ? figure.mob.height : 1);
  const spin = placing([0, (DEGREES_A_TICK * placement.time) % 360, 0], [0.5, 0.2, 0.5]);
  const matrix = product(placement.matrix, spin, placing([-30, 0, 0], undefined, [scale, scale, scale]));
  figure?.add({ ...placement, matrix });
}
