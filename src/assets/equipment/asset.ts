import * as v from 'valibot';
import { fileIdOf, type Id } from '../../core/identifier.ts';
import { isJsonObject } from '../../core/json.ts';
import type { JsonDocument } from '../../formats/json/parse.ts';
import { checkJson, jsonId, jsonInteger } from '../../formats/json/schema.ts';
import { colorIn } from '../entities/data-fields.ts';
import { section } from '../image/metadata.ts';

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

const color = v.union([jsonInteger, v.pipe(v.array(v.number()), v.length(3))]);
const layer = section({
  texture: jsonId,
  dyeable: v.optional(section({ color_when_undyed: v.optional(color) })),
  use_player_texture: v.optional(v.boolean()),
});
const layerType = v.pipe(
  v.string(),
  v.regex(
    /^(humanoid(_leggings|_baby)?|wings|[a-z_]+_(body|saddle))$/,
    "is not a layer type. Use humanoid, humanoid_leggings, humanoid_baby, wings, or a mob's _body or _saddle.",
  ),
);
const trimOverride = section({
  when: section({ material: v.optional(jsonId), pattern: v.optional(jsonId) }),
  palette: v.optional(jsonId),
  texture: v.optional(jsonId),
});
const layers = v.pipe(v.unknown(), v.check(isJsonObject, 'must be an object.'), v.record(layerType, v.array(layer)));

const INVALID = 'equipment/invalid';

/** Throws a `FaultError`. */
export function parseEquipment(document: JsonDocument, readsOverrides: boolean): EquipmentAsset {
  const asset = checkJson(document, section({ layers }), INVALID);
  const overrides = readsOverrides
    ? checkJson(document, v.optional(v.array(trimOverride)), INVALID, ['trim_overrides'])
    : [];
  return {
    layers: WORN_TYPES.flatMap((type) =>
      (asset.layers[type] ?? []).map(({ texture, dyeable }, at) => ({
        type,
        file: fileIdOf(texture, `textures/entity/equipment/${type}`, '.png'),
        line: document.lineOf(['layers', type, at, 'texture']),
        dyeable: dyeable && { undyed: colorIn(dyeable.color_when_undyed) },
      })),
    ),
    trimOverrides: (overrides ?? []).map((each, at) => ({ ...each, line: document.lineOf(['trim_overrides', at]) })),
  };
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
