import { describe, expect, test } from 'vitest';
import { plain } from '../entity.ts';
import { MemoryPacks } from '../testing/memory-packs.ts';
import { MemoryStorage } from '../testing/memory-storage.ts';
import { openServer, Visit } from '../testing/visit.ts';

const FILES = {
  'data/t/worldgen/flat_level_generator_preset/void.json': { display: 'stone', settings: { layers: [] } },
  'data/t/dialog/hello.json': { type: 'notice', title: 'Hello' },
  'data/t/dialog/broken.json': { type: 'confirmation', title: 'No buttons' },
  'data/t/tags/dialog/all.json': { values: ['t:hello'] },
};

async function enter(storage = new MemoryStorage()) {
  const server = await openServer(storage, { packs: new MemoryPacks({ t: FILES }), newWorld: { preset: 't:void' } });
  const visit = new Visit(server);
  await visit.do('tp @s 0.5 0 0.5', 'gamemode survival');
  const vitals = () => visit.heard.states.vitals.vitals;
  const wait = async (ticks: number) => {
    for (let tick = 0; tick < ticks; tick++) server.tick();
    await visit.do('seed');
  };
  const refusal = async (text: string) => {
    const { ok, output } = await visit.run(text);
    return ok ? undefined : output[0];
  };
  return { server, visit, vitals, wait, refusal };
}

test('a boss bar shows to its players while it is visible', async () => {
  const { server, visit, refusal } = await enter();
  const other = new Visit(server, 'Other');
  const set = (...options: string[]) => visit.do(...options.map((option) => `bossbar set b ${option}`));
  await visit.do('bossbar add b "Old"');
  await set('name "Boss"', 'color red', 'style notched_6', 'max 8', 'value 2', 'players @s');
  await other.do('seed');
  expect(visit.heard.states.boss_bars.bars).toEqual([
    { name: 'Boss', color: 'red', style: 'notched_6', progress: 0.25 },
  ]);
  expect(other.heard.states.boss_bars.bars).toEqual([]);
  expect(await visit.do('bossbar get b players')).toContain('(1): Player');
  expect(await refusal('bossbar set b color red')).toContain('Nothing changed');
  expect(await refusal('bossbar set b max 0')).toContain('at least 1');
  await set('visible false');
  expect(visit.heard.states.boss_bars.bars).toEqual([]);
});

describe('vitals', () => {
  test('damage takes absorption first, and death is a fresh start at the spawn', async () => {
    const { visit, vitals, refusal } = await enter();
    await visit.do('effect give @s absorption 60 1', 'damage @s 11', 'xp set @s 3 levels');
    expect(vitals()).toMatchObject({ health: 17, absorption: 0 });
    await visit.do('tp @s 50 0 50', 'damage @s 17 fall by @s');
    expect(vitals()).toMatchObject({ health: 20, effects: [], level: 3 });
    expect(visit.stance.pose.x).toBeLessThan(50);
    await visit.do('gamemode creative');
    expect(await refusal('damage @s 1')).toContain('gamemode survival');
  });

  test('effects count down and act, and a weaker one is refused', async () => {
    const { visit, vitals, wait, refusal } = await enter();
    await visit.do('effect give @s poison 3 5', 'effect give @s health_boost infinite 1 true');
    expect(await refusal('effect give @s poison 100')).toContain('stronger');
    expect(await refusal('effect give @s posion')).toContain("Unknown effect 'minecraft:posion'");
    await wait(60);
    expect(vitals()).toMatchObject({ health: 1, maxHealth: 28, effects: [{ ticks: -1, hidden: true }] });
    await visit.do('effect give @s instant_health 1 9', 'effect clear');
    expect(vitals()).toMatchObject({ health: 20, maxHealth: 20 });
    expect(await refusal('effect clear @s')).toContain('no effects');
  });

  test("a mob's effects and health are its NBT, and its rider sees its hearts", async () => {
    const { visit, vitals, wait } = await enter();
    await visit.do('summon pig', 'effect give @n[type=pig] speed 1', 'damage @n[type=pig] 3');
    await visit.do('ride @s mount @n[type=pig]', 'data get entity @n[type=pig] active_effects[0]');
    expect(vitals().mount).toEqual({ health: 7, maxHealth: 10, jumps: false });
    await wait(20);
    await visit.do('execute unless data entity @n[type=pig] active_effects', 'damage @n[type=pig] 7');
    expect(vitals().mount).toBeUndefined();
  });

  test('points carry over into levels, and back', async () => {
    const { visit, vitals, refusal } = await enter();
    await visit.do('xp add @s 1400');
    expect(vitals()).toMatchObject({ level: 30, progress: 5 / 112 });
    expect(await visit.do('data get entity @s[level=30] XpTotal')).toContain('1400');
    expect(await visit.do('xp add @s -1390', 'experience query @s points')).toContain('has 3 ');
    expect(await refusal('xp set @s 9 points')).toContain('fewer');
  });

  test.each([
    ['water', { air: 230 }],
    ['powder_snow', { frozen: 0.5 }],
    ['lava', { burning: true, health: 20 }],
    ['nether_portal', { portal: 0.875 }],
  ])('70 ticks in %s', async (block, expected) => {
    const { visit, vitals, wait } = await enter();
    await visit.do(`fill 0 0 0 0 2 0 ${block} strict`);
    await wait(70);
    expect(vitals()).toMatchObject(expected);
  });

  test('armour is that of what is worn', async () => {
    const { visit, vitals } = await enter();
    await visit.do(
      'item replace entity @s armor.chest with iron_chestplate',
      'item replace entity @s armor.feet with diamond_helmet',
      'item replace entity @s armor.head with stick[attribute_modifiers=[{id:a,type:armor,amount:3,operation:add_value}]]',
    );
    expect(vitals().armor).toBe(9);
  });
});

test('the sidebar sorts, hides and formats, and all of the HUD is saved', async () => {
  const storage = new MemoryStorage();
  const { visit } = await enter(storage);
  await visit.do(
    ...[
      'objectives add n dummy "Title"',
      'objectives add h health',
      'objectives setdisplay sidebar n',
      'objectives setdisplay list h',
      'objectives modify n numberformat styled {bold:1b}',
      ...['B n 2', 'a n 2', 'c n 9', '#hidden n 99'].map((score) => `players set ${score}`),
      'players display name c n "Named"',
      'players display numberformat c n blank',
      'players display numberformat d n fixed "none"',
    ].map((rest) => `scoreboard ${rest}`),
    'team add t',
    'team modify t prefix "> "',
    'team join t a',
    'damage @s 5',
    'bossbar add b "B"',
    'bossbar set b players @a',
  );
  for (const { heard } of [visit, (await enter(storage)).visit]) {
    const { sidebar, tab_list, boss_bars } = heard.states;
    expect(sidebar.sidebar?.title).toBe('Title');
    expect(sidebar.sidebar?.rows.map(({ name, score }) => [plain(name), score])).toEqual([
      ['Named', undefined],
      ['> a', { bold: true, text: '2' }],
      ['B', { bold: true, text: '2' }],
      ['d', 'none'],
    ]);
    expect(tab_list.list).toMatchObject({ scores: 'hearts', players: [{ name: 'Player', health: 15 }] });
    expect(boss_bars.bars).toHaveLength(1);
  }
  await visit.do('scoreboard objectives remove n');
  expect(visit.heard.states.sidebar.sidebar).toBeUndefined();
});

test('a dialog is shown by its id or inline, and a bad one is refused', async () => {
  const { visit, refusal } = await enter();
  await visit.do('dialog show @s t:hello', 'dialog show @s {type:notice,title:{text:A,bold:1b}}', 'dialog clear @s');
  expect(visit.log.flatMap((message) => (message.type === 'dialog' ? [message.dialog?.title] : []))).toEqual([
    'Hello',
    { text: 'A', bold: true },
    undefined,
  ]);
  expect(visit.heard.states.dialog_tags.tags).toEqual({ 't:all': ['t:hello'] });
  expect(await refusal('dialog show @s t:broken')).toBe('Unknown dialog t:broken');
  expect(await refusal('dialog show @s {type:multi_action,title:A,actions:[]}')).toContain('must not be empty');
});
