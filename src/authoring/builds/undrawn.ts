import type { Id } from '../../core/identifier.ts';
import type { BuildChunk, Fields } from '../../formats/builds/build.ts';
import { fieldsIn } from '../../formats/builds/upgrade/fields.ts';

/** What a build has and no frame shows: a map's picture, a skin that lies on the game's servers, or a mod's entity. */
export type Undrawn = 'map' | 'skin' | Id;

const componentsOf = (stack: Fields[string] | undefined) => fieldsIn(fieldsIn(stack).components);

/** A `texture` is a pack's, and is drawn. */
function isFetched(profile: Fields[string] | undefined): boolean {
  return profile !== undefined && fieldsIn(profile).texture === undefined;
}

/** One entry for each thing. */
export function undrawnIn({ blockEntities, entities }: Pick<BuildChunk, 'blockEntities' | 'entities'>): Undrawn[] {
  const found: Undrawn[] = [];
  const profiles = blockEntities.map(({ data }): Fields[string] | undefined => data.profile);
  for (const { type, data, equipment } of entities) {
    if (!type.startsWith('minecraft:')) {
      found.push(type);
      continue;
    }
    if (type.endsWith('item_frame') && 'minecraft:map_id' in componentsOf(data.Item)) found.push('map');
    const held = [componentsOf(data.Item ?? data.item), ...Object.values(equipment).map((each) => each.components)];
    profiles.push(data.profile, ...held.map((components) => components['minecraft:profile']));
  }
  return [...found, ...profiles.filter(isFetched).map((): Undrawn => 'skin')];
}
