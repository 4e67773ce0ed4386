import { WORN_TYPES } from '../../../assets/equipment/asset.ts';
import { equipmentListener } from '../../../assets/equipment/listener.ts';
import { palettesListener } from '../../../assets/palettes/listener.ts';
import type { Subject } from '../../../assets/scene.ts';
import { fileIdOf, type Id, idOfFile, namespaceOf, pathOf } from '../../../core/identifier.ts';
import { type Components, type ItemStack, stackOf } from '../../../core/item-stack.ts';
import { lookSubject, looksOf } from './looks.ts';
import { type SceneSources, stemOf } from './sources.ts';

const SLOTS = ['head', 'chest', 'legs', 'feet'];
const ON_A_STAND = /^(humanoid|humanoid_leggings|wings)$/;
const DYE = { 'minecraft:dyed_color': 0x3c44aa };

function wearing(slots: readonly string[], asset_id: Id, more: Components): Record<string, ItemStack> {
  const stackFor = (slot: string): ItemStack =>
    stackOf('minecraft:air', 1, { 'minecraft:equippable': { slot, asset_id }, ...more });
  return Object.fromEntries(slots.map((slot) => [slot, stackFor(slot)]));
}

/** A stand in a whole suit of an equipment asset. */
export function onStand(name: string, asset: Id, more: Components = {}): Subject {
  const type = 'minecraft:armor_stand';
  return {
    kind: 'entity',
    name: `${type}, ${name}`,
    type,
    data: { ShowArms: 1 },
    equipment: wearing(SLOTS, asset, more),
  };
}

function equipmentSubject(sources: SceneSources, file: Id): Subject | undefined {
  const { assets, directory } = sources.assets.valueOf(equipmentListener);
  for (const [id, { layers }] of assets) {
    const shown = file === fileIdOf(id, directory, '.json') ? layers : layers.filter((layer) => layer.file === file);
    const more = shown.some(({ dyeable }) => dyeable && dyeable.undyed === undefined) ? DYE : {};
    if (shown.some(({ type }) => ON_A_STAND.test(type))) return onStand(id, id, more);
    const look =
      shown.length > 0 && looksOf(sources).find(({ files }) => shown.some((layer) => files.includes(layer.file)));
    // Two assets may share a texture.
    if (look && 'type' in look)
      return lookSubject({ ...look, equipment: wearing(Object.keys(look.equipment), id, more) });
  }
  return undefined;
}

function trimSubject({ assets, entities }: SceneSources, file: Id): Subject | undefined {
  const { names, trims, palettes, bases } = assets.valueOf(palettesListener);
  const patternOf = (trim: Id): Id | undefined =>
    [
      stemOf(trim),
      stemOf(trim).replace(/_leggings$/, ''),
      pathOf(trim)
        .split('/')
        .slice(4)
        .join('/')
        .replace(/\.png$/, ''),
    ]
      .map((path) => `${namespaceOf(trim)}:${path}`)
      .findLast((pattern) => WORN_TYPES.some((type) => names.trimFile(pattern, type) === trim));
  const isPalette = pathOf(file).startsWith(`${names.paletteFolder}/`);
  const palette = isPalette ? idOfFile(file, names.paletteFolder, '.png') : undefined;
  const painted = [...trims.keys()].find((trim) => bases.get(trim) === palette);
  const trim =
    palette && palettes.has(palette) ? (painted ?? [...trims.keys()][0]) : trims.has(file) ? file : undefined;
  const asset_id = trim && patternOf(trim);
  if (!asset_id) return undefined;
  const material =
    palette && !painted ? palette : (Object.keys(entities.registries.trim_material ?? {})[0] ?? 'minecraft:gold');
  const components = {
    'minecraft:trim': { pattern: { asset_id }, material: palette === material ? { palette_id: palette } : material },
  };
  return onStand(`trim ${asset_id}, ${material}`, 'minecraft:iron', components);
}

export function wornSubject(sources: SceneSources, file: Id): Subject | undefined {
  return equipmentSubject(sources, file) ?? trimSubject(sources, file);
}
