import { expect, test } from 'vitest';
import { BLOCKS_ATLAS } from '../atlases/atlas.ts';
import { atlasesListener } from '../atlases/listener.ts';
import { BASE, opaque } from '../models/testing/model-packs.ts';
import { author, outlineOf } from '../testing/author.ts';
import { connectedListener } from './listener.ts';
import { ruleOf } from './testing/rules.ts';

const RULE = 'optifine/ctm/a/rule.properties';
const TILE = { 'optifine/ctm/a/0.png': opaque() };
const FIXED = 'method=fixed\ntiles=0\n';

async function load(packs, settings?) {
  const { generation, problems } = await author([connectedListener, atlasesListener]).save(
    { vanilla: BASE, ...packs },
    settings,
  );
  const { sprites } = generation.valueOf(atlasesListener)[BLOCKS_ATLAS];
  return { ...generation.valueOf(connectedListener), sprites, problems };
}

test.each([
  ['5', 'minecraft:optifine/ctm/a/5'],
  ['./name.png', 'minecraft:optifine/ctm/a/name'],
  ['../b/name', 'minecraft:optifine/ctm/b/name'],
  ['sub/name', 'minecraft:optifine/ctm/a/sub/name'],
  ['~/x', 'minecraft:optifine/x'],
  ['optifine/y/x', 'minecraft:optifine/y/x'],
  ['textures/block/dirt', 'minecraft:block/dirt'],
  ['assets/minecraft/textures/item/stick.png', 'minecraft:textures/item/stick'],
  ['mod:name', 'mod:block/name'],
  ['<skip>', '<skip>'],
])('the tile %s is %s', (word, sprite) => {
  expect(ruleOf(`method=fixed;tiles=${word}`).tiles).toEqual([sprite]);
});

test("a path that is not beside the rule is tried from the namespace's root", () => {
  const has = (file) => file === 'minecraft:art/x.png';
  expect(ruleOf('method=fixed;tiles=art/x', 'a/rule', { has }).tiles).toEqual(['minecraft:art/x']);
});

test("without a key, the file's name says what is matched", () => {
  expect(ruleOf('method=fixed;tiles=0', 'block_stone')).toMatchObject({
    matchBlocks: { own: { size: 1 } },
    connect: 'block',
  });
  expect([...ruleOf('method=fixed;tiles=0', 'a/dirt').matchTiles]).toEqual(['minecraft:block/dirt']);
});

test('missing weights are the mean of those given, and extras are cut', () => {
  expect(ruleOf('method=random;tiles=0-3;weights=5 2').weightSums).toEqual([5, 7, 10, 13]);
  expect(ruleOf('method=random;tiles=0,1;weights=5 2 9').weightSums).toEqual([5, 7]);
});

test("blocks go by the names of the base's version", () => {
  const sizeIn = (resourceFormat) =>
    ruleOf('method=fixed;tiles=0;matchBlocks=grass', 'a', { resourceFormat }).matchBlocks.own.size;
  expect([sizeIn(15), sizeIn(97)]).toEqual([1, 0]);
});

test.each([
  ['method=ctn\ntiles=0', 'skipped', 1],
  ['method=overlay_top\ntiles=0', 'skipped', 1],
  ['# glass\ntiles=0-45', 'skipped', 2],
  ['method=horizontal\ntiles=0-4', 'skipped', 2],
  ['method=fixed', 'skipped', 1],
  ['method=random\ntiles=0-99999999999', 'skipped', 2],
  ['method=random\ntiles=4-2', 'skipped', 2],
  ['method=fixed\ntiles=Big', 'skipped', 2],
  ['method=repeat\nwidth=1\ntiles=0', 'skipped', 1],
  [`${FIXED}name=\\u12`, 'skipped', 3],
  [`${FIXED}matchBlocks=stone 20`, 'unknown-block', 3],
  [`${FIXED}matchBlocks=oak_log:axis=w`, 'bad-value', 3],
  [`${FIXED}faces=front`, 'bad-value', 3],
  [`${FIXED}\\\n\nheights=1..3`, 'bad-value', 5],
  [`${FIXED}connect=material`, 'bad-value', 3],
  [`${FIXED}name=regex:(`, 'bad-value', 3],
  [`${FIXED}matchblocks=stone`, 'unknown-key', 3],
  ['method=overlay_fixed\ntiles=0\ntintIndex=0', 'bad-value', 3],
  ['method=random\ntiles=0 1', 'missing-image', 2],
])('%j is a warning: %s, line %i', async (text, code, line) => {
  const { problems, found } = await load({ mine: { ...TILE, [RULE]: text } });
  expect(problems.map(outlineOf)).toContain(`warning optifine/${code} mine ${RULE}:${line}`);
  expect(found === undefined).toBe(code === 'skipped');
});

test('a file as editors save it gives the same rule, without a warning', async () => {
  const clean = await load({
    mine: { ...TILE, [RULE]: `${FIXED}matchBlocks=stone mod:rock minecraft:oak_log:axis=x,z` },
  });
  const text =
    '\ufeffmethod = fixed \r\n\r\n! note\r\nmatchBlocks: stone\\ mod:rock \\\r\n   oak_log:axis=x,z\t\r\ntiles=0.png\r\nfaces=';
  const saved = await load({ mine: { ...TILE, [RULE]: text } });
  expect([...clean.problems, ...saved.problems]).toEqual([]);
  expect(saved.found.rules).toEqual([{ ...clean.found.rules[0], line: 6 }]);
});

test('rules with matchTiles go first, then by weight, by higher pack and by path; every copy counts', async () => {
  const rule = (name, keys) => ({ [`optifine/ctm/a/${name}.properties`]: `${FIXED}${keys}` });
  const stone = 'matchBlocks=stone';
  const { found } = await load({
    low: { ...TILE, ...rule('a', stone), ...rule('heavy', `${stone}\nweight=1`), ...rule('tile', 'matchTiles=stone') },
    high: { ...rule('b', stone), ...rule('a', stone) },
  });
  const names = found.rules.map(({ file }) => `${file.pack} ${/(\w+)\.properties/.exec(file.id)[1]}`);
  expect(names).toEqual(['low tile', 'low heavy', 'high a', 'high b', 'low a']);
});

test('resourceCondition drops a rule once a pack replaces the file', async () => {
  const mine = {
    ...TILE,
    [RULE]: `${FIXED}resourceCondition=textures/block/dirt.png|textures/block/stone.png@default`,
  };
  expect((await load({ mine })).found.rules).toHaveLength(1);
  expect((await load({ mine, top: { 'textures/block/stone.png': opaque(1) } })).found).toBeUndefined();
});

test('tiles join the block atlas unless the switch is off, and faults are named either way', async () => {
  const mine = { ...TILE, [RULE]: `${FIXED}faces=front` };
  const [on, off] = [await load({ mine }), await load({ mine }, { withoutMods: true })];
  expect([on, off].map(({ sprites }) => sprites.has('minecraft:optifine/ctm/a/0'))).toEqual([true, false]);
  expect(off).toMatchObject({ shown: undefined, found: { rules: [{}] }, problems: on.problems });
});
