import { pathOf } from '../../../core/identifier.ts';
import type { ItemStack } from '../../../core/item-stack.ts';
import { blockEntityPieces } from '../../block-entities/builders.ts';
import type { EntityLook } from '../../entities/entities.ts';
import { dress } from '../../entities/mobs/dress.ts';
import { mobPieces } from '../../entities/mobs/mob-pieces.ts';
import { placing, product } from '../../entities/model.ts';
import { ENTITY_KINDS } from '../../entities/table/table.ts';
import type { Place } from '../screens/screen.ts';
import type { Widgets } from '../screens/widgets.ts';

const AT_REST = { t: 0, s: 0, w: 0, isInAir: false, isInWater: true };

type Subject = Omit<EntityLook, 'yaw' | 'pitch'>;

/** Centred in its box. It turns to the pointer, unless it is given a yaw and a tilt. */
export function drawMob(
  widgets: Widgets,
  subject: Subject,
  box: Place,
  unitsPerBlock: number,
  fixed?: readonly number[],
): void {
  const { entities } = widgets.assets;
  const name = pathOf(subject.type);
  const kind = ENTITY_KINDS.get(subject.type);
  if (!entities || !kind) return;
  const mob = dress(kind, subject, entities);
  const pointer = widgets.pointerHere;
  const towards = (axis: number): number =>
    pointer ? 20 * Math.atan((box[axis] + box[axis + 2] / 2 - pointer[axis]) / 40) : 0;
  const [yaw, tilt] = fixed ?? [towards(0), -towards(1)];
  const gaze = fixed ? { yaw, pitch: 0 } : { yaw: 2 * yaw, pitch: tilt };
  const pieces = mobPieces(mob, { yaw, gaze, camera: gaze, gait: { ...AT_REST, name } });
  const pose = product(placing([0, 0, 0], [0, -mob.height / 2 - 1 / 16, 0]), placing([tilt, 0, 0]));
  widgets.painter.model(pieces, box, unitsPerBlock, pose);
}

export function wornIn({ screen }: Widgets, numbers: Readonly<Record<string, number>>): Record<string, ItemStack> {
  const worn = Object.entries(numbers).map(([part, number]) => [part, screen.slots?.[number]]);
  return Object.fromEntries(worn.filter(([, stack]) => stack));
}

/** In what the inventory's slots hold. */
export function drawPlayer(widgets: Widgets, box: Place, unitsPerBlock: number): void {
  const mainhand = 36 + widgets.value('selected', 0);
  const equipment = wornIn(widgets, { head: 5, chest: 6, legs: 7, feet: 8, offhand: 45, mainhand });
  const player = widgets.assets.player ?? { model: 'wide', sneaking: false };
  drawMob(widgets, { type: 'minecraft:player', equipment, player }, box, unitsPerBlock);
}

export function drawEnchantingBook({ painter, assets }: Widgets, box: Place, isOpen: boolean): void {
  const model = { open_angle: isOpen ? 72 : 0, page1: 0.1, page2: 0.9 };
  const turned = placing([0, isOpen ? -90 : 0, 0], [isOpen ? 0 : -3, 0, 0]);
  painter.model(blockEntityPieces('book', { model }, assets), box, 2.5, product(placing([-25, 0, 0]), turned));
}
