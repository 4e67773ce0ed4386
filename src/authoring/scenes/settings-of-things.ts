import { piecesOf } from '../../assets/block-entities/list-looks.ts';
import { isBlockEntity } from '../../assets/block-entities/looks.ts';
import { stackIn } from '../../assets/displays/fields.ts';
import { paintingTiles } from '../../assets/displays/painting.ts';
import { fieldOf } from '../../assets/entities/data-fields.ts';
import type { EntityAssets } from '../../assets/entities/entities.ts';
import { dress } from '../../assets/entities/mobs/dress.ts';
import { mobPieces } from '../../assets/entities/mobs/mob-pieces.ts';
import { mapPieces, moved, type Piece, yawed } from '../../assets/entities/piece.ts';
import { ENTITY_KINDS } from '../../assets/entities/table/table.ts';
import { DISPLAY_CONTEXTS } from '../../assets/items/context.ts';
import type { Subject } from '../../assets/scene.ts';
import { parseState } from '../../core/blocks/state-names.ts';
import { type Id, pathOf } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { SceneSources } from './find/sources.ts';
import { angleOn, boxOf, filesOfSkin, viewOfBox } from './framing.ts';
import type { SceneEntity } from './scene.ts';
import type { Setting } from './setting.ts';

export type SubjectOf<Kind> = Extract<Subject, { kind: Kind }>;

const AHEAD = { yaw: 0, pitch: 0 };
const FROM_SOUTH = { yaw: 180, pitch: 0 };
const TRANSFORM_COLUMNS = 5;
const TRANSFORM_SPACING = 2;

function drawing(file: Id | undefined, pieces: readonly Piece[], { assets }: SceneSources): readonly Piece[] {
  const own = pieces.filter(({ skin }) => file && filesOfSkin(skin, assets.atlases).includes(file));
  return own.length > 0 ? own : pieces;
}

export function blocksSetting({ blocks, tick }: SubjectOf<'blocks'>, sources: SceneSources, file?: Id): Setting {
  const last = blocks[blocks.length - 1];
  const parsed = parseState(last.state);
  const state = 'error' in parsed ? undefined : parsed.state;
  const modelled = state === undefined ? [] : sources.entities.blockPieces(state);
  const pieces =
    state !== undefined && isBlockEntity(state) && last.at.every((each) => each === 0)
      ? [...modelled, ...piecesOf({ blocks, tick }, sources.entities)]
      : modelled;
  // A conduit is walled in, and a beam has no end.
  if (last.state.startsWith('conduit') && blocks.length > 1) {
    return { blocks, tick, viewpoint: { ...FROM_SOUTH, centre: [0.5, 0.5, 0.5], distance: 1.4 } };
  }
  const [least, most] = boxOf(pieces);
  const start = (axis: number): number => Math.max(-2, Math.min(least[axis], ...blocks.map(({ at }) => at[axis])));
  const reach = (axis: number): number =>
    Math.max(...blocks.map(({ at }) => at[axis])) + Math.min(Math.max(1, most[axis]), 3);
  const from = [start(0), start(1), start(2)] as const;
  return {
    blocks,
    tick,
    viewpoint: viewOfBox(from, [reach(0), reach(1), reach(2)], angleOn(drawing(file, pieces, sources))),
  };
}

export function entityPieces(
  { type, data, equipment = {} }: Omit<SubjectOf<'entity'>, 'kind' | 'name'>,
  assets: EntityAssets,
): readonly Piece[] {
  if (type === 'minecraft:painting') {
    return mapPieces(
      paintingTiles(data, assets.registries).flatMap(({ pieces }) => pieces),
      moved([0.5, 0.5, 0.5]),
    );
  }
  const stack = stackIn(fieldOf(data, 'item'));
  if (type === 'minecraft:item_display' && stack) return mapPieces(assets.itemPieces(stack, 'fixed'), yawed(180));
  const kind = ENTITY_KINDS.get(type);
  if (!kind?.layers.length) return [];
  const gait = { name: pathOf(type), t: 0, s: 0, w: 0, isInAir: false, isInWater: false };
  return mobPieces(dress(kind, { type, data, equipment }, assets), { yaw: 0, gaze: AHEAD, camera: FROM_SOUTH, gait });
}

export function entitySetting(subject: SubjectOf<'entity'>, sources: SceneSources, file?: Id): Setting {
  const { type, data, equipment } = subject;
  const pieces = entityPieces(subject, sources.entities);
  const [least, most] = boxOf(pieces);
  const floor = Math.floor(least[1] + 0.05) - 1;
  const side = Math.ceil(Math.max(-least[0], -least[2], most[0], most[2], 1));
  // A wearer faces the camera, unless the file is on its back. A dragon's head is where its yaw is not.
  const isBehind = type === 'minecraft:ender_dragon' || (file !== undefined && /wings|elytra/.test(file));
  const angle = ENTITY_KINDS.get(type)?.layers.length
    ? { yaw: isBehind ? 330 : 150, pitch: 15 }
    : angleOn(drawing(file, pieces, sources).slice(0, 1));
  return {
    blocks: [{ state: 'sandstone', at: [-side, floor, -side], to: [side - 1, floor, side - 1] }],
    entities: [{ type, data, equipment, at: [0, 0, 0] }],
    viewpoint: viewOfBox(least, most, { ...angle, pitch: Math.abs(angle.pitch) }),
  };
}

function displayOf(stack: ItemStack, item_display: string, at: Vec3): SceneEntity {
  return { type: 'minecraft:item_display', at, data: { item: { ...stack }, item_display } };
}

/** By itself, in a stand's hands, in the first person's hand and in a slot. */
export function itemSetting({ stack, display = 'fixed' }: SubjectOf<'item'>): Setting {
  const held = { mainhand: stack, offhand: stack };
  return {
    blocks: [{ state: 'sandstone', at: [-3, -1, -2], to: [1, -1, 0] }],
    entities: [
      displayOf(stack, display, [0, 1.1, 0]),
      { type: 'minecraft:armor_stand', at: [-1.5, 0, -0.7], yaw: -20, data: { ShowArms: 1 }, equipment: held },
    ],
    hand: stack,
    viewpoint: { centre: [-0.3, 1, 0], distance: 3.2, yaw: 170, pitch: 12 },
    card(painter) {
      const [x, y] = [8, 8];
      painter.fill(0xc0000000, x - 2, y - 2, 20, 20);
      painter.item(stack, x, y);
    },
  };
}

/** Every display transform side by side, each about the point that holds the item. */
export function transformsSetting({ stack }: SubjectOf<'item'>): Setting {
  const entities = DISPLAY_CONTEXTS.flatMap((display, at): SceneEntity[] => {
    const [x, y] = [at % TRANSFORM_COLUMNS, 1 - Math.floor(at / TRANSFORM_COLUMNS)].map(
      (each) => each * TRANSFORM_SPACING,
    );
    const data = { text: { text: display.replace('person_', 'person\n') }, billboard: 'center' };
    return [displayOf(stack, display, [x, y, 0]), { type: 'minecraft:text_display', at: [x, y - 1.1, 0], data }];
  });
  const centre: Vec3 = [((TRANSFORM_COLUMNS - 1) * TRANSFORM_SPACING) / 2, 0.8, 0];
  return { entities, viewpoint: { ...FROM_SOUTH, centre, distance: 8 } };
}
