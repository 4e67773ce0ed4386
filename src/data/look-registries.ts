import type { Id } from '../core/identifier.ts';
import type { Json } from '../core/item-stack.ts';
import type { DataCursor } from './data-cursor.ts';
import { readDialog } from './dialog.ts';

const MOODS = ['wild', 'tame', 'angry'];

function readAsset(root: DataCursor): void {
  root.at('asset_id').id();
}

function readAnimal(root: DataCursor): void {
  readAsset(root);
  root.given('baby_asset_id')?.id();
  root.given('model')?.string();
}

/** Before 1.21.5 the textures have keys of their own, such as `wild_texture`. */
function readWolf(root: DataCursor): Json | undefined {
  if (!root.given('assets') && !root.grammar.rules.nbtText) {
    return { assets: Object.fromEntries(MOODS.map((mood) => [mood, root.at(`${mood}_texture`).id()])) };
  }
  for (const textures of [root.at('assets'), root.given('baby_assets')]) {
    for (const mood of MOODS) textures?.at(mood).id();
  }
  return undefined;
}

function readPainting(root: DataCursor): void {
  readAsset(root);
  for (const side of ['width', 'height']) root.at(side).integer(1, 16);
}

function readTrimMaterial(root: DataCursor): void {
  (root.given('asset_name') ?? root.at('palette_id')).id();
}

/** Only the mob that turns in its cage. */
function readTrialSpawner({ value }: DataCursor): Json {
  const { spawn_potentials: potentials } = Object(value);
  return { spawn_potentials: Array.isArray(potentials) ? potentials.slice(0, 1) : [] };
}

/** Only what a tooltip needs. */
export function readEnchantment(root: DataCursor): Json {
  const { description = null, max_level = null } = Object(root.value);
  return { description, max_level };
}

/** The registries that decide how things look, each with a check of the fields that drawing reads. */
const CHECKS = {
  wolf_variant: readWolf,
  cat_variant: readAnimal,
  cow_variant: readAnimal,
  pig_variant: readAnimal,
  chicken_variant: readAnimal,
  frog_variant: readAnimal,
  zombie_nautilus_variant: readAnimal,
  painting_variant: readPainting,
  trim_material: readTrimMaterial,
  trim_pattern: readAsset,
  banner_pattern: readAsset,
  decorated_pot_pattern: readAsset,
  trial_spawner: readTrialSpawner,
  dialog: readDialog,
};

export type LookRegistry = keyof typeof CHECKS;
export const LOOK_REGISTRIES = Object.keys(CHECKS) as LookRegistry[];

/** By registry and id: each entry as its file has it. */
export type LookRegistries = Readonly<Record<LookRegistry | 'enchantment', Readonly<Record<Id, Json>>>>;

export function readLook(registry: LookRegistry, root: DataCursor): Json {
  return (CHECKS[registry](root) ?? root.value) as Json;
}
