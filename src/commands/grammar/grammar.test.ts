import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findVersion, RELEASES } from '../../core/versions.ts';
import { seeded } from '../../packs/testing/fuzz.ts';
import { parseCommand } from '../command.ts';
import { loadGrammar } from '../load-grammar.ts';
import { CommandSyntaxError } from '../reader.ts';
import { PARSERS } from './parsers.ts';
import { treeOf } from './tables.ts';

const GRAMMARS = await Promise.all(RELEASES.map(loadGrammar));

async function parse(text, version, has = undefined) {
  return parseCommand(text, { level: 2, grammar: await loadGrammar(findVersion(version)), has });
}

/** The first and the last release that take a command. */
function takers(text) {
  const takes = GRAMMARS.map((grammar) => {
    try {
      return Boolean(parseCommand(text, { level: 2, grammar }));
    } catch (error) {
      if (!(error instanceof CommandSyntaxError)) throw error;
      expect(error.message).not.toMatch(/^$|undefined|NaN/);
      return false;
    }
  });
  return [takes.indexOf(true), takes.lastIndexOf(true)].map((at) => RELEASES[at]?.id ?? '').join('..');
}

const CASES = [
  ['attribute @s generic.armor base get 0.5', '1.20..1.21'],
  ['attribute @s armor modifier add a:b 1 add_value', '1.21.2..26.3'],
  ['gamerule keepInventory true', '1.20..1.21.9'],
  ['gamerule minecraft:keep_inventory true', '1.21.11..26.3'],
  ['gamerule spawnChunkRadius 2', '1.20.5..1.21.7'],
  ['setblock ~ ~ ~ chain[axis=x]', '1.20..1.21.7'],
  ['setblock ~ ~ ~ barrier[waterlogged=true]', '1.20.2..26.3'],
  ['setblock ~ ~ ~ stone strict', '1.21.5..26.3'],
  ['summon boat', '1.20..1.21'],
  ['kill @n', '1.21..26.3'],
  ['return run say a', '1.20.3..26.3'],
  ['give @s stick{display:{Name:\'"a"\'}}', '1.20..1.20.3'],
  ['clear @s #planks{a:1b}', '1.20..1.20.3'],
  ['give @s stick[food={nutrition:1,saturation:1}]', '1.20.5..26.3'],
  ['give @s chest[container=[{slot:0,item:{id:"chain"}}]]', '1.20.5..1.21.7'],
  ['give @s bundle[bundle_contents=["stick"]]', '26.1..26.3'],
  ['give @s stick[custom_model_data=7]', '1.20.5..1.21.2'],
  ['give @s stick[custom_model_data={floats:[7]}]', '1.21.4..26.3'],
  ['give @s stick[hide_tooltip={}]', '1.20.5..1.21.4'],
  ['give @s stick[custom_name={text:"a"}]', '1.21.5..26.3'],
  ['give @s stick[custom_name="two words"]', '1.21.5..26.3'],
  ['give @s stick[enchantments={levels:{sharpness:1}}]', '1.20.5..1.21.4'],
  ['tellraw @a {"text":"a"}', '1.20..26.3'],
  ['tellraw @a {text:"a"}', '1.21.5..26.3'],
  ['tellraw @a ["a",1]', '1.20..1.20.2'],
  ['tellraw @a {"text":"a","click_event":{"action":"run_command","value":"/a"}}', '1.20..1.21.4'],
  ['particle dust 1 0 0 1 ~ ~ ~', '1.20..1.20.3'],
  ['particle dust{color:[1,0,0],scale:1}', '1.20.5..26.3'],
  ['particle block{block_state:{Name:"stone"}}', '1.20.5..26.2'],
  ['data merge storage a {a:[1,"b"]}', '1.21.5..26.3'],
  ['data merge storage a {a:1abc}', '1.20..1.21.4'],
  ['data merge storage a {a:"\\n"}', '1.21.5..26.3'],
  ['scoreboard objectives setdisplay belowName a', '1.20..1.20'],
  ['scoreboard objectives add a minecraft.mined:minecraft.grass', '1.20..1.20.2'],
  ['item replace entity @s horse.saddle with saddle', '1.20..1.21.4'],
  ['time query daytime', '1.20..26.3'],
  ['tp @s[advancements={a:b={c=true}},type=!pig,type=!cow] 12', '1.20..26.3'],
  ['spreadplayers ~ 0.5 1 2 under 9 true @a', '1.20..26.3'],
  ['w @a hello @p[tag=a]', '1.20..26.3'],
];

test.each(CASES)('%s is valid in %s', (text, range) => expect(takers(text)).toBe(range));

test.each([
  'team ad red',
  'give @s stick[food={nutrition:1}]',
  'give @s chest[container=[{slot:0,item:{id:"stik"}}]]',
  'effect give @s sped 10',
  'data modify storage t:a x set value {a:',
  'weather sunny',
  'clone ~ ~ ~ ~ ~ ~',
  'execute  as @a run say a',
  'tp @s ~  ~ ~',
  'execute positioned over sky run say a',
  'execute if entity @s run',
  'kill @e[type=pig,type=cow]',
  'kill @a[type=player]',
  'kill @e[distance=-1..]',
  'kill @a[advancements={a=maybe}]',
  'say @e[typ=pig]',
  'give @s pig_pottery_sherd',
  'give @s stick[custom_nam="a"]',
  'give @s stick[max_stack_size=100]',
  'particle flam',
  'particle dust',
  'gamerule randomTickSpeed fast',
  'scoreboard objectives add a dumy',
  'item replace entity @s hotbar.9 with stick',
  'tellraw @a {"score":{"name":"a"}}',
  'skin slim',
  'tick freeze',
])('no version takes %s', (text) => expect(takers(text)).toBe('..'));

test.each([
  ['gamerule sendCommandFeedback false', '26.2', 'write send_command_feedback'],
  ['gamerule keep_inventory true', '1.21.4', 'write keepInventory'],
  ['give @s chain', '26.1', 'write minecraft:iron_chain'],
  ['give @s iron_chain', '1.21.1', 'write minecraft:chain'],
  ['attribute @s generic.armor get', '1.21.4', 'write minecraft:armor'],
])('%s in %s gives the mend', (text, version, mend) => expect(parse(text, version)).rejects.toThrow(mend));

const components = (fields) => ({ item: { components: fields } });

test.each([
  ['1.20.1', 'give @s grass', { item: { id: 'minecraft:short_grass' } }],
  [
    '1.20.1',
    'give @s stick{CustomModelData:7,display:{Name:\'{"text":"a"}\'}}',
    components({ 'minecraft:custom_model_data': { floats: [7] }, 'minecraft:custom_name': { text: 'a' } }),
  ],
  ['1.21.1', 'give @s stick[lore=[\'"a"\']]', components({ 'minecraft:lore': ['a'] })],
  ['1.21.1', 'summon boat', { entity: 'minecraft:oak_boat' }],
  ['1.21.1', 'setblock 0 0 0 chain', { block: { block: { name: 'minecraft:iron_chain' } } }],
  ['1.21.4', 'gamerule doDaylightCycle false', { form: 'gamerule', enabled: false }],
  ['1.21.4', 'time query daytime', { clock: 'day' }],
  ['1.20.1', 'particle dust 1 0 0 2', { particle: { options: { color: [1, 0, 0], scale: 2 } } }],
  [
    '1.21.4',
    'tellraw @a {"text":"a","clickEvent":{"action":"run_command","value":"/b"}}',
    { text: { click_event: { action: 'run_command', command: '/b' } } },
  ],
])('in %s, %s runs', async (version, text, meaning) => {
  expect((await parse(text, version)).steps).toMatchObject([meaning]);
});

test.each([
  ['26.1', 'tellraw @a {text:"a",clickEvent:{}}', 'ignored', 'write "click_event"'],
  ['26.1', 'give @s stick[item_name=\'{"text":"a"}\']', 'ignored', 'take the quotes off'],
  ['1.21.5', 'summon pig ~ ~ ~ {Passengers:[{id:pig,CustomName:\'{"text":"a"}\'}]}', 'ignored', 'take the quotes off'],
  ['1.21.4', 'data merge entity @s {text:{text:"a"}}', 'ignored', 'a string of JSON'],
  ['1.21.4', 'setblock ~ ~ ~ chest[facing=east]{Items:[{id:"stone",Count:2b}]}', 'ignored', 'write "count"'],
  ['1.20.1', 'summon item ~ ~ ~ {Item:{id:"stone",count:2}}', 'ignored', 'write "Count"'],
  ['26.1', 'give @s stick[tool={}]', 'unchecked', 'the component tool'],
  ['26.1', 'damage @s 1 cactus', 'unchecked', 'damage type ids'],
  ['26.3', 'compute 1', 'unchecked', 'compute'],
])('in %s, %s earns a remark', async (version, text, kind, what) => {
  const { remarks } = await parse(text, version, () => undefined);
  expect(remarks).toContainEqual({ kind, what: expect.stringContaining(what) });
});

test.each([
  ['1.21.4', 'summon pig ~ ~ ~ {CustomName:\'{"text":"a"}\'}'],
  ['1.21.5', 'summon marker ~ ~ ~ {data:{id:1,tag:2}}'],
  ['1.21.5', 'summon item ~ ~ ~ {Item:{id:"stone",Count:1b}}'],
  ['1.21.5', 'data merge storage a:b {text:\'{"text":"a"}\'}'],
])('in %s, nothing of %s is ignored', async (version, text) => {
  expect((await parse(text, version)).remarks.filter(({ kind }) => kind === 'ignored')).toEqual([]);
});

test("every argument of every version's tree has a parser", () => {
  const nodes = new Set(RELEASES.map(({ formats }) => treeOf(formats.assets[0])));
  for (const node of nodes) for (const child of [...node.literals.values(), ...node.arguments]) nodes.add(child);
  const used = new Set([...nodes].flatMap(({ parser }) => parser ?? []));
  expect([...used].sort()).toEqual(Object.keys(PARSERS).sort());
});

test('in every version, any text gives a command or a complaint that says something', () => {
  const pieces = ['', ...' ~^@#!=,.:*"\'\\[]{}0é', '__proto__', 'constructor', 'null', '[]', '{}'];
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(6), fc.constantFrom(...pieces)), { maxLength: 3 });
  const property = fc.property(fc.constantFrom(...CASES), edits, ([valid], changes) => {
    takers(
      changes.reduce((text, [place, length, piece]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + piece + text.slice(at + length);
      }, valid),
    );
  });
  fc.assert(property, seeded(600));
});
