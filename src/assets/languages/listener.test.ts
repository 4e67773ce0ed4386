import { expect, test } from 'vitest';
import { author, outlineOf } from '../testing/author.ts';
import { languagesListener } from './listener.ts';

const start = () => author([languagesListener]);
const GERMAN = { language: 'de_de', declaredLanguages: ['de_de'] };
const PACKS = {
  vanilla: { 'lang/en_us.json': { stone: 'Stone', dirt: 'Dirt' }, 'lang/de_de.json': { stone: 'Stein' } },
  mine: { 'assets/other/lang/en_us.json': { stone: 'Rock', dirt: 'Soil' } },
};

test("the game's German beats a pack's English, which fills its gaps", async () => {
  const { value } = await start().save(PACKS, GERMAN);
  expect(['stone', 'dirt', 'constructor'].map(value.lookup)).toEqual(['Stein', 'Soil', undefined]);
});

test('a language that no pack declares is not loaded', async () => {
  const { value } = await start().save(PACKS, { language: 'de_de' });
  expect([value.code, value.lookup('stone')]).toEqual(['en_us', 'Rock']);
});

test('number formats become %s, and scalars become text', async () => {
  const file = "\ufeff{a: '%d %.2f %2$d 50% %s', // note\r\n b: 5, c: true}";
  const { value } = await start().save({ vanilla: { 'lang/en_us.json': file } });
  expect(['a', 'b', 'c'].map(value.lookup)).toEqual(['%s %s %2$s 50% %s', '5', 'true']);
});

test("only the base's deprecated.json removes and renames", async () => {
  const { value, problems } = await start().save({
    vanilla: {
      'lang/en_us.json': { gone: 'a', old: 'b', new: 'c', kept: 'd' },
      'lang/deprecated.json': { removed: ['gone'], renamed: { old: 'new' } },
    },
    mine: { 'lang/en_us.json': { old: 'mine' }, 'lang/deprecated.json': { removed: ['kept'], renamed: {} } },
  });
  expect(['gone', 'old', 'new', 'kept'].map(value.lookup)).toEqual([undefined, undefined, 'mine', 'd']);
  expect(problems.map(outlineOf)).toEqual(['warning language/ignored-file mine lang/deprecated.json']);
});

test.each([[null], [[]], [{}]])('a file with the value %j is skipped with an error', async (bad) => {
  const { value, problems } = await start().save({ ...PACKS, top: { 'lang/en_us.json': { stone: 'x', bad } } });
  expect(value.lookup('stone')).toBe('Rock');
  expect(problems.map(outlineOf)).toEqual(['error language/invalid top lang/en_us.json:3']);
  expect(problems[0].message).toContain('the game would abandon every language file');
});

test("a pack's bad file is reported once, whether or not its language is in force", async () => {
  const { save, reload } = start();
  const { problems } = await save({ ...PACKS, top: { 'lang/de_de.json': { stone: {} }, 'lang/fr_fr.json': {} } });
  expect(problems.map(outlineOf)).toEqual(['error language/invalid top lang/de_de.json:2']);
  expect((await reload(GERMAN)).problems).toEqual(problems);
  expect((await reload()).problems).toEqual(problems);
  expect(await save({ top: { 'lang/de_de.json': {} } })).toMatchObject({ problems: [], filesRead: 1 });
});

test('a reload reads only the file that changed', async () => {
  const { save } = start();
  const first = await save(PACKS);
  expect((await save({ vanilla: { 'lang/de_de.json': {} } })).value).toBe(first.value);
  const { value, filesRead } = await save({ mine: { 'assets/other/lang/en_us.json': { stone: 'Flint' } } });
  expect([filesRead, value.lookup('stone'), value.lookup('dirt')]).toEqual([1, 'Flint', 'Dirt']);
  expect(first.value.lookup('stone')).toBe('Rock');
});

test('through 26.1 the game loses only the copies above a bad file', async () => {
  const { save, reload } = start();
  const { problems } = await save({ ...PACKS, bad: { 'lang/en_us.json': '{' } }, { resourceFormat: 84 });
  expect(problems[0].message).toContain("higher packs' copies");
  expect((await reload()).problems[0].message).toContain('every language file');
});

test.each([
  ['%1$s took 100% damage', true],
  ['%% and 5%', true],
  ['%s and %x', true],
  ['%0$s and %s', true],
  ['100%done', true],
  ['100% sure', false],
  ['%.2f of %2$d, 5%%', false],
  ['%dx%d', false],
])('the string %j is at fault: %s', async (text, isFaulty) => {
  const mine = { 'lang/en_us.json': { fine: '%s', text }, 'lang/fr_fr.json': { text } };
  const { problems } = await start().save({ vanilla: { 'lang/en_us.json': { text } }, mine });
  const expected = ['warning language/format mine lang/en_us.json:3', 'warning language/format mine lang/fr_fr.json:2'];
  expect(problems.map(outlineOf).sort()).toEqual(isFaulty ? expected : []);
});

test('a file that is not UTF-8 loads garbled, with a warning', async () => {
  const { value, problems } = await start().save({
    mine: { 'lang/en_us.json': Buffer.from('{\n"a": "\xe9"}', 'latin1') },
  });
  expect([value.lookup('a'), ...problems.map(outlineOf)]).toEqual([
    '\ufffd',
    'warning file/not-utf8 mine lang/en_us.json:2',
  ]);
});
