import { type FixtureLook, listFixtureLooks } from '../../../assets/block-entities/list-looks.ts';
import { listLooks, type MobLook } from '../../../assets/entities/mobs/looks.ts';
import { equipmentListener } from '../../../assets/equipment/listener.ts';
import { palettesListener } from '../../../assets/palettes/listener.ts';
import type { Subject } from '../../../assets/scene.ts';
import { type Id, idOfFile, pathOf } from '../../../core/identifier.ts';
import { isJsonObject } from '../../../core/json.ts';
import type { Vec3 } from '../../../world/coordinates.ts';
import { once, type SceneSources, stemOf } from './sources.ts';

export type Look = MobLook | FixtureLook;

export const looksOf = once(({ assets, entities }): readonly Look[] => {
  const { snapshot } = assets;
  const [equipment, palettes] = [assets.valueOf(equipmentListener), assets.valueOf(palettesListener)];
  const { registries, resourceFormat } = entities;
  const has = (file: Id): boolean => snapshot.get(file) !== undefined;
  return [
    ...listLooks({ renderers: entities, equipment, palettes, registries, has }),
    ...listFixtureLooks({ resourceFormat, registries, has, list: (folder) => snapshot.list(folder, '.png') }),
  ];
});

/** The plain values in some NBT or components, each with its key. */
function fieldsIn(value: unknown, key = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((each) => fieldsIn(each, key));
  if (isJsonObject(value)) return Object.entries(value).flatMap(([name, each]) => fieldsIn(each, name));
  return value === undefined || /^(count|slot|item_display)$/.test(key) || /^minecraft:(stick|air)$/.test(String(value))
    ? []
    : [`${key} ${value}`];
}

/** Of a double chest, which faces north. */
function otherHalfOf(state: string): { state: string; at: Vec3 }[] {
  if (state.endsWith('[type=left]')) return [{ state: state.replace('=left', '=right'), at: [1, 0, 0] }];
  return state.endsWith('[type=right]') ? [{ state: state.replace('=right', '=left'), at: [-1, 0, 0] }] : [];
}

export function lookSubject(look: Look): Subject {
  if ('blocks' in look) {
    const { state, data } = look.blocks[look.blocks.length - 1];
    return {
      kind: 'blocks',
      name: [state, ...fieldsIn(data)].join(', '),
      blocks: [...otherHalfOf(state), ...look.blocks],
      tick: look.tick,
    };
  }
  const { type, data, equipment } = look;
  return { kind: 'entity', name: [type, ...new Set(fieldsIn([data, equipment]))].join(', '), type, data, equipment };
}

/** A zombie's skin is seen on a zombie, though a giant wears it too. */
export function lookDrawing(sources: SceneSources, file: Id): Subject | undefined {
  const looks = looksOf(sources).filter(({ files }) => files.includes(file));
  const look = looks.find((each) => 'type' in each && pathOf(each.type) === stemOf(file)) ?? looks[0];
  if (look) return lookSubject(look);
  if (!pathOf(file).startsWith('textures/painting/')) return undefined;
  // No data pack has a variant for it, so its size is a guess.
  const asset_id = idOfFile(file, 'textures/painting', '.png');
  const shape = sources.assets.atlases['minecraft:paintings'].sprites.get(asset_id)?.shape;
  if (!shape) return undefined;
  const unit = Math.max(16, Math.max(shape.width, shape.height) / 4);
  const variant = {
    asset_id,
    width: Math.round(shape.width / unit) || 1,
    height: Math.round(shape.height / unit) || 1,
  };
  return lookSubject({ type: 'minecraft:painting', data: { variant }, equipment: {}, files: [file] });
}
