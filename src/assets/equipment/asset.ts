import { fileIdOf, type Id } from '../../core/identifier.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import type { JsonDocument } from '../../formats/json/parse.ts';
import { colorIn } from '../entities/data-fields.ts';
import { DYE_COLORS } from '../entities/dyes.ts';
import { color } from '../items/fields.ts';

/** The layer types that take trims. */
export const WORN_TYPES = ['humanoid', 'humanoid_leggings'] as const;
export type WornType = (typeof WORN_TYPES)[number];

export interface EquipmentLayer {
  /** Such as 'humanoid' or 'horse_body'. */
  readonly type: string;
  readonly file: Id;
  /** Where the asset names it. */
  readonly line?: number;
  /** Without a dye or `undyed`, the layer is hidden. */
  readonly dyeable?: { readonly undyed: number | undefined };
  /** A wearer's own wings or cape take its place. */
  readonly usesPlayerTexture?: boolean;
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
  const layers: EquipmentLayer[] = [];
  for (const [type, list] of root.at('layers').entries()) {
    if (!LAYER_TYPE.test(type)) throw list.fault(NO_LAYER_TYPE);
    for (const layer of list.list((each) => readLayer(each, type))) layers.push(layer);
  }
  return {
    layers,
    trimOverrides: (readsOverrides && root.optional('trim_overrides')?.list(readTrimOverride)) || [],
  };
}

function readLayer(layer: JsonCursor, type: string): EquipmentLayer {
  const texture = layer.at('texture');
  const file = fileIdOf(texture.id(), `textures/entity/equipment/${type}`, '.png');
  const dye = layer.optional('dyeable');
  const dyeable = dye && { undyed: colorIn(dye.optional('color_when_undyed')?.read(color)) };
  const usesPlayerTexture = layer.optional('use_player_texture')?.boolean();
  return { type, file, line: texture.line, dyeable, usesPlayerTexture };
}

function readTrimOverride(override: JsonCursor): TrimOverride {
  const [material, pattern] = ['material', 'pattern'].map((key) => override.at('when').optional(key)?.id());
  const [palette, texture] = ['palette', 'texture'].map((key) => override.optional(key)?.id());
  return { when: { material, pattern }, palette, texture, line: override.line };
}

export const UNDYED_LEATHER = 0xa06540;

const HORSE_ARMOUR = ['leather', 'iron', 'gold', 'diamond'];

function builtIn(name: string, ...layers: EquipmentLayer[]): [Id, EquipmentAsset] {
  return [`minecraft:${name}`, { layers, trimOverrides: [] }];
}

function onMob(type: string, texture: string, rest?: Partial<EquipmentLayer>): EquipmentLayer {
  return { type, file: `minecraft:textures/entity/${texture}.png`, ...rest };
}

function armour(name: string, texture = name): [Id, EquipmentAsset] {
  const layers = WORN_TYPES.flatMap((type, at): EquipmentLayer[] => {
    const file = (suffix = ''): Id => `minecraft:textures/models/armor/${texture}_layer_${at + 1}${suffix}.png`;
    if (name !== 'leather') return [{ type, file: file() }];
    return [
      { type, file: file(), dyeable: { undyed: UNDYED_LEATHER } },
      { type, file: file('_overlay') },
    ];
  });
  const dyeable = name === 'leather' ? { undyed: UNDYED_LEATHER } : undefined;
  if (HORSE_ARMOUR.includes(name)) layers.push(onMob('horse_body', `horse/armor/horse_armor_${name}`, { dyeable }));
  return builtIn(name, ...layers);
}

/** The armour of the versions that had no equipment assets. */
export const BUILT_IN_ARMOUR: ReadonlyMap<Id, EquipmentAsset> = new Map([
  ...['leather', 'chainmail', 'iron', 'gold', 'diamond', 'netherite'].map((name) => armour(name)),
  armour('turtle_scute', 'turtle'),
  builtIn('elytra', onMob('wings', 'elytra', { usesPlayerTexture: true })),
  builtIn(
    'armadillo_scute',
    onMob('wolf_body', 'wolf/wolf_armor'),
    onMob('wolf_body', 'wolf/wolf_armor_overlay', { dyeable: { undyed: undefined } }),
  ),
  ...Array.from(DYE_COLORS.keys(), (dye) => builtIn(`${dye}_carpet`, onMob('llama_body', `llama/decor/${dye}`))),
]);
