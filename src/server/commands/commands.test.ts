import { describe, expect, test } from 'vitest';
import { UP } from '../../core/direction.ts';
import { MemoryPacks } from '../testing/memory-packs.ts';
import { openServer, Visit } from '../testing/visit.ts';

/** A flat world with no layers, which is quick to make. */
async function enter(functions: Record<string, string> = {}, files = {}) {
  const preset = {
    'data/t/worldgen/flat_level_generator_preset/void.json': { display: 'stone', settings: { layers: [] } },
  };
  const sources = Object.entries(functions).map(([name, text]) => [`data/t/function/${name}.mcfunction`, text]);
  const packs = new MemoryPacks({ t: { ...preset, ...Object.fromEntries(sources), ...files } });
  const server = await openServer(undefined, { packs, newWorld: { preset: 't:void' } });
  const visit = new Visit(server);
  await visit.do('scoreboard objectives add n dummy', 'tp @s 0.0 0 0.0 0 0');
  const score = async (holder: string) =>
    Number(/has (-?\d+)/.exec((await visit.run(`scoreboard players get ${holder} n`)).output[0])?.[1]);
  const last = (type: string) => visit.log.findLast((message) => message.type === type);
  return { server, visit, score, last };
}

describe('scores', () => {
  test.each([
    [7, '/=', -2, -4],
    [-7, '%=', 3, 2],
    [2147483647, '+=', 1, -2147483648],
    [2147483647, '*=', 2147483647, 1],
    [3, '<', 2, 2],
    [3, '><', 9, 9],
  ])('%i %s %i is %i', async (a, operation, b, result) => {
    const { visit, score } = await enter();
    await visit.do(`scoreboard players set a n ${a}`, `scoreboard players set b n ${b}`);
    await visit.do(`scoreboard players operation a n ${operation} b n`);
    expect([await score('a'), await score('b')]).toEqual([result, operation === '><' ? a : b]);
  });

  test('an unset score fails if and passes unless, and a failure stores 0', async () => {
    const { visit, score } = await enter();
    expect((await visit.run('execute if score x n matches ..0')).ok).toBe(false);
    await visit.do('execute unless score x n matches ..0', 'scoreboard players set r n 5');
    await visit.run('execute store result score r n run scoreboard players operation r n /= x n');
    expect(await score('r')).toBe(0);
  });

  test('show in text, for each reader', async () => {
    const { visit } = await enter();
    await visit.do(
      'scoreboard players set @s n 4',
      `tellraw @a [{selector:"@s"}," has ",{score:{name:"*",objective:n}}]`,
    );
    expect(visit.chat).toEqual(['Player has 4']);
  });
});

describe('selectors and execute', () => {
  test.each([
    ['@e', 'Player, Pig, Daisy, Zombie'],
    ['@e[type=!player,sort=furthest,limit=2]', 'Zombie, Daisy'],
    ['@n[type=!player]', 'Pig'],
    ['@e[distance=2..6]', 'Pig, Daisy'],
    ['@e[tag=farm,name=!Daisy]', 'Pig'],
    ['@e[tag=]', 'Player, Zombie'],
    ['@e[x=4,dx=1]', 'Daisy'],
    ['@e[scores={n=1..}]', 'Zombie'],
    ['@e[y_rotation=170..-170]', 'Zombie'],
    ['@a[gamemode=survival]', ''],
    ['@e[predicate=t:is_pig]', 'Pig'],
  ])('%s', async (selector, names) => {
    const isPig = { type: 'entity_properties', entity: 'this', predicate: { entity_type: 'pig' } };
    const { visit } = await enter({}, { 'data/t/predicate/is_pig.json': isPig });
    await visit.do('summon pig 2 0 0 {Tags:[farm]}', 'summon cow 5 0 0 {Tags:[farm],CustomName:"Daisy"}');
    await visit.do('summon zombie 9 0 0 {Rotation:[175f,0f]}', 'scoreboard players add @e[type=zombie] n 1');
    await visit.do(`say ${selector}`);
    expect(visit.chat).toEqual([`[Player] ${names}`]);
  });

  test('as changes who, at changes where, and each fork runs once', async () => {
    const { visit, score } = await enter();
    await visit.do('summon pig 2 0 0', 'summon pig 5 0 0');
    await visit.do('execute as @e[type=pig] at @s positioned ~ ~1 ~ run setblock ~ ~ ~ stone');
    await visit.do('execute as @e[type=pig] at @s if block ~ ~1 ~ stone run scoreboard players add c n 1');
    await visit.run('execute as @e[type=pig] if block ~ ~1 ~ stone run scoreboard players add c n 10');
    await visit.do('execute store result score e n if entity @e');
    expect([await score('c'), await score('e')]).toEqual([2, 3]);
  });

  test('a predicate that cannot be decided passes neither if nor unless', async () => {
    const { visit } = await enter();
    await visit.do('execute if predicate {type:"random_chance",chance:1}');
    for (const mood of ['if', 'unless'])
      await visit.run(`execute ${mood} predicate {type:"killed_by_player"} run say no`);
    expect(visit.chat).toEqual([]);
  });
});

describe('functions', () => {
  test('return ends one, and gives its result', async () => {
    const { visit, score } = await enter({
      outer:
        'execute store result score a n run function t:inner\nexecute if score a n matches 0 run return fail\nreturn run scoreboard players add a n 1\nsay never',
      inner: 'enchant @s sharpness\nreturn \\\n  41\nsay never',
      silent: 'scoreboard players set c n 1',
    });
    await visit.do(
      'execute store result score b n run function t:outer',
      'execute store result score b n run function t:silent',
    );
    expect([await score('a'), await score('b'), visit.chat]).toEqual([42, 42, []]);
  });

  test('a macro runs whole or not at all', async () => {
    const { visit } = await enter({ m: 'say first\n$setblock $(x) 0 0 $(block)' });
    expect((await visit.run('function t:m {x:1}')).output[0]).toContain('needs the argument "block"');
    expect((await visit.run('function t:m {x:1,block:stoen}')).output[0]).toContain(
      't/function/m.mcfunction:2: Unknown block',
    );
    await visit.do('function t:m {x:1b,block:stone}', 'execute if block 1 0 0 stone');
    expect(visit.chat).toEqual(['[Player] first']);
  });

  test('#load runs once before #tick, and scheduled ones when due', async () => {
    const tags = {
      'data/minecraft/tags/function/load.json': { values: ['t:load'] },
      'data/minecraft/tags/function/tick.json': { values: ['t:tick'] },
    };
    const { server, visit } = await enter(
      { load: 'say load\nschedule function t:late 2t', tick: 'say tick', late: 'say late' },
      tags,
    );
    for (let tick = 0; tick < 4; tick++) server.tick();
    expect(visit.chat.join().replaceAll('[Server] ', '')).toBe('load,tick,tick,tick,late,tick');
  });

  test('one that calls itself for ever stops at the limit', async () => {
    const { visit, score } = await enter({ loop: 'scoreboard players add a n 1\nfunction t:loop\nfunction t:loop' });
    expect((await visit.run('function t:loop')).output[0]).toContain('limit of 65536');
    expect(await score('a')).toBe(32_768);
  });

  test('one that talks for ever does not bury the client, and the limit is still told', async () => {
    const tick = { 'data/minecraft/tags/function/tick.json': { values: ['t:loop'] } };
    const { server, visit } = await enter({ loop: 'tellraw @a "again"\nfunction t:loop' }, tick);
    server.tick();
    expect(visit.chat).toEqual([
      ...Array(128).fill('again'),
      expect.stringContaining('Only the first 128'),
      expect.stringContaining('limit of 65536'),
    ]);
  });

  test('a macro that calls itself pays for the text that it compiles', async () => {
    const { visit, score } = await enter({ loop: 'scoreboard players add a n 1\n$function t:loop {s:"$(s)"}' });
    expect((await visit.run(`function t:loop {s:"${'x'.repeat(6400)}"}`)).output[0]).toContain('limit of 65536');
    expect(await score('a')).toBe(Math.floor(65_536 / (100 + 4)));
  });

  test.each([
    ['function t:none', /^Unknown function t:none$/],
    ['function t:typo', /^t:typo did not load.*typo.mcfunction:2: Unknown command 'sya'/],
    ['schedule function t:typo 1', /typo.mcfunction:2/],
    ['function #t:empty', /holds no functions/],
    ['function #t:circle', /^#t:circle did not load.*circle.json:3: .*leads back to it/],
  ])('%s says why nothing runs', async (command, cause) => {
    const tags = {
      'data/t/tags/function/empty.json': { values: [] },
      'data/t/tags/function/circle.json': { values: ['#t:circle'] },
    };
    const { visit } = await enter({ typo: 'say a\nsya b' }, tags);
    expect(await visit.run(command)).toEqual({ ok: false, output: [expect.stringMatching(cause)] });
  });
});

describe('what clients are told', () => {
  test('items, with components', async () => {
    const { visit } = await enter();
    await visit.do('clear', 'give @s stick 70', 'give @s stick[item_model="a:wand",custom_model_data={floats:[0.1f]}]');
    expect(visit.items).toEqual(['64 stick', '6 stick', '1 stick']);
    expect(visit.heard.states.inventory.slots[2]?.components).toEqual({
      'minecraft:item_model': 'a:wand',
      'minecraft:custom_model_data': { floats: [0.1] },
    });
    expect(await visit.do('clear @s *[!item_model] 0')).toContain('Found 70');
    await visit.do('clear @s stick 65', 'item modify entity @s hotbar.2 {type:"set_count",count:3}');
    expect(visit.items).toEqual(['5 stick', '3 stick']);
  });

  test('entities, with equipment, to those who come later too', async () => {
    const { server, visit } = await enter();
    await visit.do(
      'summon armor_stand 1 0 1 {Small:1b,equipment:{head:{id:leather_helmet,components:{dyed_color:255}}}}',
    );
    const ann = new Visit(server, 'Ann');
    await ann.do('skin slim');
    const [player, stand] = ann.heard.entities.values();
    expect([player.player?.name, stand.data, stand.equipment.head?.components]).toEqual([
      'Player',
      { Small: 1 },
      { 'minecraft:dyed_color': 255 },
    ]);
    await visit.do('kill @e[type=armor_stand]');
    expect([...visit.heard.entities.values()].map((each) => each.player)).toMatchObject([
      { name: 'Ann', model: 'slim' },
    ]);
    ann.remote.close('');
    await visit.until(() => visit.heard.entities.size === 0);
  });

  test("a block's data, from a command or the placed item, until the block goes", async () => {
    const { visit } = await enter();
    const patterns = [{ pattern: 'cross', color: 'red' }];
    await visit.do('setblock 2 0 0 stone', `setblock 3 0 0 decorated_pot{sherds:["brick"]}`);
    await visit.do(`item replace entity @s weapon with white_banner[banner_patterns=${JSON.stringify(patterns)}]`);
    await visit.act({ kind: 'use', hit: { block: [2, 0, 0], face: UP, point: [2.5, 1, 0.5] }, sneaking: false });
    expect([...visit.heard.blockEntities.values()]).toEqual([
      { block: [3, 0, 0], data: { sherds: ['brick'] } },
      { block: [2, 1, 0], data: { patterns } },
    ]);
    await visit.do('clear');
    await visit.act({ kind: 'pick', block: [2, 1, 0] });
    expect(visit.heard.states.inventory.slots[0]?.components).toEqual({ 'minecraft:banner_patterns': patterns });
    await visit.do('fill 2 0 0 3 1 0 air');
    expect(visit.heard.blockEntities.size).toBe(0);
  });

  test.each([
    [
      'playsound a:b block @a 1.0 2 3.0 0.5 2',
      { type: 'sound', sound: 'a:b', source: 'block', position: [1, 2, 3], volume: 0.5, pitch: 2 },
    ],
    [
      'particle dust{scale:2,color:255} ~ ~1 ~ 1 0 1 0.1 9',
      { type: 'particles', options: { scale: 2 }, position: [0, 1, 0], delta: [1, 0, 1], count: 9 },
    ],
    ['title @s times 1s 2 3', { type: 'title', change: { kind: 'times', fadeIn: 20, stay: 2, fadeOut: 3 } }],
    ['posteffect add @s invert', { type: 'post_effects', effects: ['minecraft:invert'] }],
    ['waypoint add home 1 2 3', { type: 'waypoints', waypoints: [{ id: 'spawn' }, { id: 'home', x: 1.5 }] }],
    ['waypoint modify spawn color hex F80', { type: 'waypoints', waypoints: [{ color: 0xff8800 }] }],
  ])('%s', async (text, message) => {
    const { visit, last } = await enter();
    await visit.do(text);
    expect(last(message.type)).toMatchObject(message);
  });
});

test('a guest may chat, but not run or see the commands that change things', async () => {
  const { server, visit } = await enter();
  const guest = new Visit(server, 'Guest', 0);
  expect((await guest.run('execute run kill @e')).output[0]).toContain('needs permission level 2');
  await guest.act({ kind: 'chat', text: 'hi\n<Player> §cme' });
  expect(visit.chat.at(-1)).toBe('<Guest> hi<Player> cme');
  const { nodes } = guest.heard.states.commands.tree;
  expect(nodes[0].next.map((at) => nodes[at].literal)).toEqual(['help', 'list', 'skin', 'me']);
});
