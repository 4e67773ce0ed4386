import { type Id, parseId } from '../../../core/identifier.ts';
import type { Json } from '../../../core/item-stack.ts';
import { isJsonObject } from '../../../core/json.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import { dig } from '../../items/components.ts';
import { nameOfId, numeral, styled, textOf } from './words.ts';

const ids = (names: string): Id[] => names.split(/\s+/).map((name) => `minecraft:${name}`);

const CURSES = ids('binding_curse vanishing_curse');
const OF_ONE_LEVEL = [...CURSES, ...ids('aqua_affinity infinity multishot flame channeling mending silk_touch')];
const ORDER = [
  ...CURSES,
  ...ids(`riptide channeling wind_burst frost_walker lunge sharpness smite bane_of_arthropods impaling power density
    breach piercing sweeping_edge multishot fire_aspect flame knockback punch protection blast_protection
    fire_protection projectile_protection feather_falling fortune looting silk_touch luck_of_the_sea efficiency
    quick_charge lure respiration aqua_affinity soul_speed swift_sneak depth_strider thorns loyalty unbreaking infinity
    mending`),
];

export function levelsIn(component: Json | undefined): [Id, number][] {
  const written = dig(component, 'levels') ?? component;
  return Object.entries(isJsonObject(written) ? written : {}).flatMap(([name, level]): [Id, number][] => {
    const id = parseId(name);
    return id && name !== 'show_in_tooltip' && typeof level === 'number' && level > 0 ? [[id, level]] : [];
  });
}

/** `registry` has those that data packs define. */
export function enchantmentLines(component: Json | undefined, registry: Json | undefined): TextComponent[] {
  const rankOf = (id: Id): number => (ORDER.includes(id) ? ORDER.indexOf(id) : ORDER.length);
  return levelsIn(component)
    .sort(([a], [b]) => rankOf(a) - rankOf(b))
    .map(([id, level]) => {
      const most = dig(registry, id, 'max_level') ?? (OF_ONE_LEVEL.includes(id) ? 1 : undefined);
      const name = textOf(dig(registry, id, 'description')) || nameOfId('enchantment', id);
      const after = level === 1 && most === 1 ? [] : [' ', numeral(`enchantment.level.${level}`, level)];
      return styled(CURSES.includes(id) ? 'red' : 'gray', ['', name, ...after]);
    });
}
