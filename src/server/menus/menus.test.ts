import { expect, test } from 'vitest';
import { UP } from '../../core/direction.ts';
import { stackOf } from '../../core/item-stack.ts';
import { MemoryPacks } from '../testing/memory-packs.ts';
import { MemoryStorage } from '../testing/memory-storage.ts';
import { openServer, Visit } from '../testing/visit.ts';

const AT = [0, 99, 2];

function withMenus(visit) {
  return Object.assign(visit, {
    use: (block = AT) => visit.act({ kind: 'use', hit: { block, face: UP, point: block }, sneaking: false }),
    click: (slot, way = 'left') => visit.act({ kind: 'click_slot', slot, way }),
    menu: () => visit.heard.states.menu.menu,
    close: () => visit.act({ kind: 'close_menu', id: visit.menu().id }),
  });
}

async function enter(storage = new MemoryStorage(), packs = new MemoryPacks()) {
  const server = await openServer(storage, { packs });
  const visit = withMenus(new Visit(server));
  await visit.do('tp 0.5 100 0.5');
  return Object.assign(visit, { server });
}

test('each block opens its menu, which closes when the block goes', async () => {
  const visit = await enter();
  const menus = {
    barrel: 'generic_9x3',
    dropper: 'generic_3x3',
    red_shulker_box: 'shulker_box',
    chipped_anvil: 'anvil',
  };
  for (const [block, name] of Object.entries({
    ...menus,
    crafter: 'crafter_3x3',
    enchanting_table: 'enchantment',
    loom: 'loom',
  })) {
    await visit.do(`setblock 0 99 2 ${block}`);
    expect(visit.menu()).toBeUndefined();
    await visit.use();
    expect(visit.menu().name).toBe(name);
  }
});

test("a double chest keeps items in each half's data, shows its name, and is shared by two players", async () => {
  const visit = await enter();
  const other = withMenus(new Visit(visit.server, 'Other'));
  await other.do('tp 1.5 100 0.5');
  await visit.do(
    'setblock 0 99 2 chest[type=left]{CustomName:"Shop"}',
    'setblock 1 99 2 chest[type=right]',
    'clear',
    'give @s egg 5',
  );
  await Promise.all([visit.use(), other.use([1, 99, 2])]);
  expect(visit.menu()).toMatchObject({ name: 'generic_9x6', title: 'Shop' });
  await visit.click(81, 'right');
  await visit.click(28);
  expect(await visit.do('data get block 0 99 2 Items[{Slot:1b}].count')).toMatch(/3$/);
  await other.close();
  expect(other.heard.blockEntities.get('0,99,2').action.kind).toBe('open');
  await other.use();
  await other.click(28);
  await visit.click(28);
  expect([other.menu().carried.count, visit.menu().carried]).toEqual([3, null]);
});

test('what was on the pointer or a bench comes back at the next visit, and the ender chest stays', async () => {
  const storage = new MemoryStorage();
  const visit = await enter(storage);
  await visit.do('setblock 0 99 2 ender_chest', 'setblock 1 99 2 anvil', 'clear', 'give @s egg 5', 'give @s apple');
  await visit.use();
  await visit.click(55, 'shift');
  await visit.use([1, 99, 2]);
  await visit.click(30);
  await visit.click(0, 'right');
  await visit.act({ kind: 'save' });
  expect(visit.items).toEqual([]);
  const next = await enter(storage);
  expect(next.items).toEqual(['5 egg']);
  await next.use();
  expect(next.menu().slots[0].id).toBe('minecraft:apple');
});

test('the recipe book lays out what can be made, and shift crafts all there is', async () => {
  const visit = await enter(undefined, new MemoryPacks({}, { withBuiltIn: true }));
  await visit.do('clear', 'give @s birch_planks 5');
  await visit.act({ kind: 'open_menu', name: 'inventory' });
  await visit.act({ kind: 'list_recipes' });
  const { id, craftable } = visit.heard.states.recipes.recipes.find(({ result }) => result.id === 'minecraft:stick');
  expect(craftable).toBe(true);
  await visit.act({ kind: 'place_recipe', id });
  await visit.click(36);
  for (const slot of [1, 3]) await visit.click(slot, 'right');
  await visit.click(0, 'shift');
  await visit.close();
  expect(visit.items.sort()).toEqual(['1 birch_planks', '8 stick']);
});

test('a donkey wears what is put on it and carries the rest, and a villager shows its trades', async () => {
  const visit = await enter();
  await visit.do(
    'summon donkey 0 100 3 {ChestedHorse:1b}',
    'summon villager 2 100 3 {Offers:{Recipes:[{buy:{id:"egg"}}]}}',
  );
  await visit.do('clear', 'give @s saddle', 'give @s egg');
  const [donkey, villager] = visit.heard.entities.keys();
  await visit.act({ kind: 'use_entity', id: donkey });
  for (const slot of [44, 45]) await visit.click(slot, 'shift');
  expect(visit.heard.entities.get(donkey)).toMatchObject({
    equipment: { saddle: { count: 1 } },
    data: { Items: [{ id: 'minecraft:egg' }] },
  });
  await visit.act({ kind: 'use_entity', id: villager });
  expect(visit.menu()).toMatchObject({ name: 'merchant', state: { trades: [{ buy: { id: 'egg' } }] } });
  await visit.do('tp 50 100 50');
  expect(visit.menu()).toBeUndefined();
});

test('a broken container spills its items', async () => {
  const visit = await enter();
  await visit.do('setblock 0 99 2 barrel{Items:[{Slot:26b,id:"egg",count:3}]}');
  await visit.act({ kind: 'break', block: AT });
  expect([...visit.heard.entities.values()].map(({ data }) => data.Item)).toMatchObject([
    { id: 'minecraft:egg', count: 3 },
  ]);
});

test('only creative mode clones, and a guest cannot fill a chest with data without end', async () => {
  const visit = await enter();
  const guest = withMenus(new Visit(visit.server, 'Guest', 0));
  await visit.do('setblock 0 99 2 chest', 'tp Guest 0 100 0');
  await guest.use();
  const stack = stackOf('minecraft:stick', 1, { 'minecraft:custom_name': 'a'.repeat(900) });
  const put = [];
  for (let slot = 0; slot < 5; slot++) {
    await guest.act({ kind: 'set_slot', stack });
    put.push((await guest.click(slot)).ok);
  }
  expect(put).toEqual([true, true, true, true, false]);
  await guest.act({ kind: 'set_slot', stack: null });
  await visit.do('gamemode survival Guest');
  expect([(await guest.click(0, 'clone')).ok, (await guest.click(0)).ok]).toEqual([false, true]);
});

test("a furnace's book lists its own recipes, and a stonecutter those of its input", async () => {
  const recipe = (type, ingredient, id) => ({ type, ingredient, result: { id }, cookingtime: 200 });
  const recipes = {
    'data/my/recipe/a.json': recipe('smelting', 'stone', 'glass'),
    'data/my/recipe/b.json': recipe('smelting', 'sand', 'egg'),
    'data/my/recipe/c.json': recipe('smoking', 'stone', 'apple'),
    'data/my/recipe/d.json': recipe('stonecutting', 'stone', 'stick'),
    'data/my/recipe/e.json': recipe('stonecutting', 'sand', 'bread'),
  };
  const visit = await enter(undefined, new MemoryPacks({ recipes }));
  await visit.do('clear', 'give @s stone', 'setblock 0 99 2 furnace');
  await visit.use();
  await visit.act({ kind: 'list_recipes' });
  expect(visit.heard.states.recipes.recipes).toMatchObject([
    { id: 'my:a', craftable: true },
    { id: 'my:b', craftable: false },
  ]);
  await visit.do('setblock 0 99 2 stonecutter');
  await visit.use();
  expect(visit.menu().state.results).toEqual([]);
  for (const slot of [29, 0]) await visit.click(slot);
  expect(visit.menu().state.results).toEqual([stackOf('minecraft:stick')]);
});

test('a removed default stays removed in a chest', async () => {
  const visit = await enter();
  await visit.do('setblock 0 99 2 chest', 'item replace block 0 99 2 container.0 with apple[!food,!damage]');
  await visit.use();
  expect(visit.menu().slots[0].components).toEqual({ '!minecraft:food': {} });
});

test("players are told the names of a data pack's enchantments", async () => {
  const files = { 'data/my/enchantment/zap.json': { description: 'Zap', max_level: 1, weight: 2 } };
  const visit = await enter(undefined, new MemoryPacks({ files }));
  expect(visit.heard.states.registries.registries.enchantment).toEqual({
    'my:zap': { description: 'Zap', max_level: 1 },
  });
});
