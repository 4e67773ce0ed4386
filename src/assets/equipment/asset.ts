import { fileIdOf, type Id } from '../../core/identifier.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import type { JsonDocument } from '../../formats/json/parse.ts';
import { colorIn } from '../entities/data-fields.ts';
import { color } from '../items/fields.ts';

/** The layer types that are drawn. */
export const WORN_TYPES = ['humanoid', 'humanoid_leggings'] as const;
export type WornType = (typeof WORN_TYPES)[number];

export interface EquipmentLayer {
  readonly type: WornType;
  readonly file: Id;
  /** Where the asset names it. */
  readonly line?: number;
  /** Without a dye or `undyed`, the layer is hidden. */
  readonly dyeable?: { readonly undyed: number | undefined };
}

export interface TrimOverride {
  readonly when: { readonly material?: Id; readonly pattern?: Id };
  readonly palette?: Id;
  readonly texture?: Id;
  readonly line?: number;
}

export interface EquipmentAsset {
  readonly layers: readonly EquipmentLayer[];
  /** The first that matches is used. */
  readonly trimOverrides: readonly TrimOverride[];
}

const LAYER_TYPE = /^(humanoid(_leggings|_baby)?|wings|[a-z_]+_(body|saddle))$/;
const NO_LAYER_TYPE =
  "is not a layer type. Use humanoid, humanoid_leggings, humanoid_baby, wings, or a mob's _body or _saddle.";

/** Throws a `FaultError`. */
export function parseEquipment(document: JsonDocument, readsOverrides: boolean): EquipmentAsset {
  const root = JsonCursor.of(document, 'equipment/invalid');
  const layers = new Map<string, Omit<EquipmentLayer, 'type'>[]>();
  for (const [type, list] of root.at('layers').entries()) {
    if (!LAYER_TYPE.test(type)) throw list.fault(NO_LAYER_TYPE);
    const read = list.list((layer) => readLayer(layer, type));
    layers.set(type, read);
  }
  return {
    layers: WORN_TYPES.flatMap((type) => layers.get(type)?.map((layer) => ({ type, ...layer })) ?? []),
    trimOverrides: (readsOverrides && root.optional('trim_overrides')?.list(readTrimOverride)) || [],
  };
}

function readLayer(layer: JsonCursor, type: string): Omit<EquipmentLayer, 'type'> {
  const texture = layer.at('texture');
  const file = fileIdOf(texture.id(), `textures/entity/equipment/${type}`, '.png');
  const dye = layer.optional('dyeable');
  const dyeable = dye && { undyed: colorIn(dye.optional('color_when_undyed')?.read(color)) };
  layer.optional('use_player_texture')?.boolean();
  return { file, line: texture.line, dyeable };
}

function readTrimOverride(override: JsonCursor): TrimOverride {
  const [material, pattern] = ['material', 'pattern'].map((key) => override.at('when').optional(key)?.id());
  const [palette, texture] = ['palette', 'texture'].map((key) => override.optional(key)?.id());
  return { when: { material, pattern }, palette, texture, line: override.line };
}

export const UNDYED_LEATHER = 0xa06540;

function builtIn(name: string, texture = name): [Id, EquipmentAsset] {
  const layers = WORN_TYPES.flatMap((type, at): EquipmentLayer[] => {
    const file = (suffix = ''): Id => `minecraft:textures/models/armor/${texture}_layer_${at + 1}${suffix}.png`;
    if (name !== 'leather') return [{ type, file: file() }];
    return [
      { type, file: file(), dyeable: { undyed: UNDYED_LEATHER } },
      { type, file: file('_overlay') },
    ];
  });
  return [`minecraft:${name}`, { layers, trimOverrides: [] }];
}

/** The armour of the versions that had no equipment assets. */
export const BUILT_IN_ARMOUR: ReadonlyMap<Id, EquipmentAsset> = new Map([
  ...['leather', 'chainmail', 'iron', 'gold', 'diamond', 'netherite'].map((name) => builtIn(name)),
  builtIn('turtle_scute', 'turtle'),
]);
