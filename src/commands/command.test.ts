import { expect, test } from 'vitest';
import { LATEST_VERSION } from '../core/versions.ts';
import { describeSyntaxError, parseCommand } from './command.ts';
import { complete } from './complete.ts';
import { loadGrammar } from './load-grammar.ts';
import { CommandSyntaxError } from './reader.ts';
import { commandNodes } from './tree.ts';

const TYPED = { level: 2, grammar: await loadGrammar(LATEST_VERSION), isTyped: true };

function complaint(text: string): string[] | undefined {
  try {
    parseCommand(text, TYPED);
    return undefined;
  } catch (error) {
    if (!(error instanceof CommandSyntaxError)) throw error;
    return describeSyntaxError(text, error);
  }
}

const exactly = (value: number) => ({ value, relative: false });
const offset = (value: number) => ({ value, relative: true });

test.each([
  ['/tp 1 2 -3.0', { location: { coordinates: [1.5, 2, -3].map(exactly) } }],
  ['teleport @p ~ ~.5 ~-2 90 ~', { targets: { sort: 'nearest' }, rotation: { yaw: exactly(90), pitch: offset(0) } }],
  ['/tp ^ ^ ^2', { location: { local: true, coordinates: [0, 0, 2].map(offset) } }],
  ['/tp Ann', { destination: { text: 'Ann' } }],
  ['/tp @a Ann', { targets: { text: '@a' }, destination: { text: 'Ann' } }],
  ['  /time   set  0.5d \r\n', { form: 'time_set', time: 12_000 }],
  ['/time add 3s', { form: 'time_add', time: 60 }],
  ['/time set noon', { marker: 'noon' }],
  ['/gamerule minecraft:advance_time true', { enabled: true }],
  [
    '/setblock 1 2 3 minecraft:oak_log[ axis = x ] keep',
    { setMode: 'keep', block: { given: new Map([['axis', 'x']]) } },
  ],
  ['/fill 0 0 0 ~ ~ ~ air replace water hollow', { fillMode: 'hollow', filter: { name: 'minecraft:water' } }],
  [
    `give @s stick[ custom_name = "a ] b, c", !rarity, damage=3 ] 2`,
    { count: 2, item: { components: { 'minecraft:custom_name': 'a ] b, c', 'minecraft:damage': 3 } } },
  ],
  [
    'kill @e[ type = !pig , scores={a=..5} , limit=2, ]',
    { targets: { limit: 2, tests: [{ value: 'minecraft:pig', negated: true }, { range: { max: 5 } }] } },
  ],
  [`tellraw @a {text:'é "x"',bold:1b}`, { text: { text: 'é "x"', bold: true } }],
  [`execute as @a run say it's [odd`, { message: "it's [odd" }],
  ['scoreboard players set #a{ n -3', { holders: '#a{', value: -3 }],
])('reads %j', (text, meaning) => {
  expect(parseCommand(text, TYPED).steps.at(-1)).toMatchObject(meaning);
});

test.each([
  ['/tpp 1', "Unknown command 'tpp'", '/tpp'],
  ['/constructor', "Unknown command 'constructor'", '/constructor'],
  ['/tp 1 2', 'Incomplete command: expected a coordinate for z', '/tp 1 2'],
  ['/tp 1 up 3', "Expected a coordinate for y, but found 'up'", '/tp 1 up'],
  ['/tp ^ ~ ^', 'Write all three coordinates with ^', '/tp ^ ~'],
  ['/tp @s 1 2 3 90', 'expected a pitch', '/tp @s 1 2 3 90'],
  ['/tp @e[typ=pig] 1 2 3', "Unknown selector option 'typ'", '/tp @e[typ=pig]'],
  ['/tp @s @e', 'Only one entity', '/tp @s @e'],
  ['/give @e stick', 'Only players', '/give @e'],
  ['/give @s stik', "Unknown item 'minecraft:stik'", '/give @s stik'],
  ['/summon pigg', 'Unknown entity type', '/summon pigg'],
  ['/tellraw @a {color:red}', 'no text component', '/tellraw @a {color:red}'],
  ['/execute as @a', 'Incomplete command', '/execute as @a'],
  ['/execute on owner run sya', "Unknown command 'sya'", '/execute on owner run sya'],
  ['/execute run stop', 'needs permission level 3', '/execute run stop'],
  ['/time', 'expected add, query, set, of, pause', '/time'],
  ['/title @s times -5 1 1', 'A time must be from 0', '/title @s times -5'],
  ['/gamerule advance_time yes', "Expected one of true, false, but found 'yes'", '/gamerule advance_time yes'],
  ['/setblock 1.5 2 3 stone', 'a whole number for x', '/setblock 1.5'],
  ['/setblock 1 2 3 stoen', "Unknown block 'minecraft:stoen'", '/setblock 1 2 3 stoen'],
  ['/setblock 1 2 3 stone now', 'destroy, keep, replace or strict', '/setblock 1 2 3 stone now'],
  ['/fill 100 100 100 101 101 101 oak_log[axis=w]', 'use x, y, z', '...100 100 100 101 101 101 oak_log[axis=w]'],
])('refuses %s', (text, cause, place) => {
  expect(complaint(text)).toEqual([expect.stringContaining(cause), `${place}<--[HERE]`]);
});

test.each([
  ['enchant @s sharpness', 'the command enchant'],
  ['execute as @a if biome ~ ~ ~ plains run say hi', 'the command execute if biome'],
  ['execute positioned over ocean_floor run time query day', 'the command execute positioned over'],
  ['kill @e[advancements={}]', 'the selector option advancements'],
  ['gamerule keep_inventory true', 'the command gamerule'],
])('%s is valid, and skipped whole', (text, what) => {
  expect(parseCommand(text, TYPED)).toEqual({ steps: [], remarks: [{ kind: 'not_run', what }] });
});

test.each([
  ['/ti', 1, ['time', 'title']],
  ['/give @s oak_sta', 9, ['minecraft:oak_stairs']],
  ['/execute as @e[type=pig, limit=1] at @s ru', 40, ['run']],
  ['/execute if score a b matches 1 run function ', 45, ['a:go']],
  ['/setblock ~ ~ ~ stone k', 22, ['keep']],
  ['/say ti', 5, []],
])('completes %j', (text, start, suggestions) => {
  expect(complete({ nodes: commandNodes({}), ids: { function: ['a:go'] } }, text)).toMatchObject({
    start,
    suggestions,
  });
});
