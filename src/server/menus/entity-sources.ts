import { isJsonObject } from '../../core/json.ts';
import { menuOfEntity } from '../../core/menus/entity-menus.ts';
import type { Summoned } from '../entities/summoned.ts';
import { distance } from '../game.ts';
import { plainFields } from '../nbt/for-client.ts';
import { itemAt, withItemAt } from '../nbt/stacks.ts';
import type { Player } from '../player.ts';
import { MENU_REACH } from './block-sources.ts';
import { bench, type MenuSource } from './source.ts';

const WORN = ['saddle', 'body'] as const;
/** The experience at which each of a villager's levels begins. */
const LEVELS = [0, 10, 70, 150, 250];

function merchant(entity: Summoned): Partial<MenuSource> {
  return {
    state() {
      const { Offers: offers, Xp: xp = 0 } = plainFields(entity.row.nbt);
      const next = LEVELS.findIndex((least) => least > Number(xp));
      const earns = next > 0 && entity.type === 'minecraft:villager';
      return {
        trades: (isJsonObject(offers) && offers.Recipes) || [],
        ...(earns && { experience: (Number(xp) - LEVELS[next - 1]) / (LEVELS[next] - LEVELS[next - 1]) }),
      };
    },
  };
}

function mount(entity: Summoned): Partial<MenuSource> {
  return {
    item: (index) => (index < 2 ? (entity.slot(WORN[index]) ?? null) : itemAt(entity.row.nbt, index - 2)),
    setItem(index, stack) {
      if (index < 2) entity.setSlot(WORN[index], stack);
      else entity.change({ nbt: withItemAt(entity.row.nbt, index - 2, stack) });
    },
    state() {
      const { Items: _, ...data } = plainFields(entity.row.nbt, 'equipment');
      const columns = entity.type.endsWith('llama') ? Math.max(1, Number(data.Strength ?? 1)) : 5;
      return { mount: entity.type, data, columns: data.ChestedHorse ? columns : 0 };
    },
  };
}

function cargo(entity: Summoned): Partial<MenuSource> {
  return { item: (index) => entity.slot(index) ?? null, setItem: (index, stack) => entity.setSlot(index, stack) };
}

/** Undefined if the entity has no screen. */
export function entitySource(entity: Summoned, player: Player): MenuSource | undefined {
  const name = menuOfEntity(entity.type)?.name;
  if (!name) return undefined;
  const kind = name === 'merchant' ? merchant : name === 'horse' || name === 'nautilus' ? mount : cargo;
  return {
    ...bench(name, player),
    isThere: () =>
      entity.isAlive && entity.dimension === player.dimension && distance(player.pose, entity.pose) <= MENU_REACH,
    inputs: () => [entity.row.nbt],
    title: () => entity.customName ?? { translate: `entity.${entity.type.replace(':', '.')}`, fallback: entity.name },
    ...kind(entity),
  };
}
