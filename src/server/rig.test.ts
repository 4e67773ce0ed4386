import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn } from './testing/files-in.ts';
import { MemoryPacks } from './testing/memory-packs.ts';
import { MemoryStorage } from './testing/memory-storage.ts';
import { openServer, Visit } from './testing/visit.ts';

const FILES = filesIn(join(import.meta.dirname, '../../e2e/rig'));
const HALF = Math.SQRT1_2;
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 5));

async function open(storage = new MemoryStorage(), files: Record<string, string | object> = FILES) {
  const server = await openServer(storage, { packs: new MemoryPacks({ rig: files }) });
  const visit = new Visit(server);
  const tick = async (count) => {
    for (let done = 0; done < count; done++) server.tick();
    await visit.act({ kind: 'save' });
  };
  const parts = () => JSON.parse(JSON.stringify([...visit.heard.entities.values()]));
  return { server, visit, tick, parts, sail: (quarter) => parts().find(({ data }) => data.data?.quarter === quarter) };
}

async function withMill(storage?: MemoryStorage) {
  const mill = await open(storage);
  await mill.tick(1);
  await mill.visit.do('execute positioned 0.5 70 0.5 run function mill:summon');
  return mill;
}

test('the rig loads without a fault, and is twelve displays on one root', async () => {
  const { server, parts } = await withMill();
  expect(server.problems).toMatchObject([{ severity: 'info', message: expect.stringContaining('macro lines') }]);
  const [root, ...bones] = parts();
  expect(bones.map(({ vehicle, pose }) => [vehicle, pose])).toEqual(Array(12).fill([root.id, root.pose]));
});

test('the sails make a quarter turn every fifth tick, and go on after the world is opened again', async () => {
  const storage = new MemoryStorage();
  const { visit, tick, sail } = await withMill(storage);
  await visit.do('function mill:turn');
  await tick(4);
  expect(sail(0).data.transformation).toEqual({
    translation: [0, 2.5, 0.625],
    left_rotation: [0, 0, 0, 1],
    scale: [1.5, 0.25, 0.0625],
    right_rotation: [0, 0, 0, 1],
  });
  expect(sail(0).interpolationTick).toBe(1);
  await tick(1);
  expect(sail(0).data.transformation.left_rotation).toEqual(near([0, 0, HALF, HALF]));
  expect(sail(3).data.transformation.left_rotation).toEqual([0, 0, 0, 1]);
  expect(sail(0)).toMatchObject({ interpolationTick: 6, data: { start_interpolation: 0, interpolation_duration: 5 } });

  const later = await open(storage);
  await later.tick(5);
  expect(later.sail(0).data.transformation).toMatchObject({ left_rotation: [0, 0, 1, 0], scale: [1.5, 0.25, 0.0625] });
  expect(later.sail(0).interpolationTick).toBe(11);
  await later.visit.do('tp @n[tag=mill] 8.0 80 8.0');
  expect(later.parts().map(({ pose }) => pose.y)).toEqual(Array(13).fill(80));
});

test('the door opens and the flag rises, and twenty ticks later both go back', async () => {
  const { visit, tick, parts } = await withMill();
  const shown = () => {
    const [door, , flag, sign] = parts().slice(5);
    return [door.data.transformation.left_rotation, flag.data.transformation.translation, sign.data.text];
  };
  await visit.do('function mill:open');
  await tick(19);
  expect(shown()).toEqual([near([0, -HALF, 0, HALF]), [0, 4, 0], 'Open']);
  expect(parts()[7]).toMatchObject({ interpolationTick: 1, data: { start_interpolation: 2 } });
  await tick(1);
  expect(shown()).toEqual([[0, 0, 0, 1], [0, 3.5, 0], 'Shut']);
  expect(parts()[5].interpolationTick).toBe(21);
});

test('2,000 displays that each seek a partner move within one tick, and go out as one message of changes', async () => {
  const { visit, tick, parts } = await open(undefined, {
    'data/minecraft/tags/function/tick.json': { values: ['a:tick'] },
    'data/a/function/tick.mcfunction': 'execute as @e[type=item_display] at @s if entity @e[tag=lead] run tp @s ~ ~1 ~',
    'data/a/function/make.mcfunction': 'summon item_display 0 0 0 {item:{id:"stick"}}\n'.repeat(2000),
  });
  await visit.do('function a:make', 'summon marker 0 0 0 {Tags:[lead]}');
  visit.log.length = 0;
  await tick(1);
  expect(parts().filter(({ pose, data }) => pose.y === 1 && data.item.id === 'minecraft:stick')).toHaveLength(2000);
  const sent = visit.log.filter((message) => message.type === 'entities');
  expect(sent).toHaveLength(1);
  expect(JSON.stringify(sent)).not.toContain('stick');
});

test('a world takes 20,000 entities, and a summon that does not fit whole makes none', async () => {
  const { visit, parts } = await open(undefined, {
    'data/a/function/make.mcfunction': 'summon marker\n'.repeat(19_999),
  });
  await visit.do('function a:make');
  expect((await visit.run('summon pig ~ ~ ~ {Passengers:[{id:pig}]}')).output).toEqual([
    'A world holds at most 20000 entities',
  ]);
  await visit.do('summon pig');
  expect(parts()).toHaveLength(20_000);
  expect(await visit.do('kill @e[type=!player]')).toBe('Killed 20000 entities');
});

test("the exporters' other habits work", async () => {
  const { visit, parts } = await open(undefined, {
    'data/a/function/as.mcfunction': '$execute as $(id) at @s run return run $(command)',
  });
  const bone = '00000000-0000-0001-0000-000000000002';
  await visit.do(
    `summon block_display 0 0 0 {Passengers:[{id:"minecraft:item_display",UUID:uuid('${bone}'),Tags:[bone],
      item:{id:stick,Count:1,components:{custom_model_data:{strings:[default]}}},},]}`,
    'scoreboard objectives add i dummy',
    `data modify storage a: "7" set value {0:{transformation:{scale:[2f,2f,2f]},start_interpolation:-1},id:'${bone}'}`,
    `data modify entity ${bone} {} merge from storage a: 7.0`,
    `data modify storage a: "7".command set value 'data modify entity @s item.components.minecraft:custom_model_data.strings[0] set value red'`,
    'function a:as with storage a: "7"',
    'execute as 0-0-1-0-2 store success entity @s OnGround byte 1 store success score @s i unless score @s i matches 1',
    'execute if score 0-0-1-0-2 i matches 1 positioned 0 0 0 rotated 30 0 as @n[type=block_display] on passengers run rotate @s ~ ~',
    'execute positioned 0 0 0 run data merge entity @e[type=item_display,tag=bone,distance=..1,limit=1,sort=nearest] {interpolation_duration:2}',
  );
  expect(parts()[1]).toMatchObject({
    pose: { yaw: 30 },
    data: {
      item: { id: 'minecraft:stick', count: 1, components: { 'minecraft:custom_model_data': { strings: ['red'] } } },
      transformation: { scale: [2, 2, 2], translation: [0, 0, 0] },
      start_interpolation: -1,
      interpolation_duration: 2,
      OnGround: 1,
    },
  });
});
