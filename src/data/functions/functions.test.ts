import { expect, test } from 'vitest';
import { parseSnbt } from '../../formats/nbt/parse-snbt.ts';
import { scopeOf } from '../game-data.ts';
import { compile, dataOf } from '../testing/data-of.ts';
import { commandsOf } from './function.ts';

async function commands(source, args?) {
  const { data } = await dataOf({ 'function/f.mcfunction': source });
  return commandsOf(data.functions.get('minecraft:f'), args && parseSnbt(args), compile, scopeOf(data));
}

const SOURCE = '  say é \\\n   b\\\nc\n\n# note \\\nstill the note\n\tsay d\n';

test.each([SOURCE, SOURCE.replaceAll('\n', '\r\n'), `\ufeff${SOURCE}`])(
  'lines are trimmed and joined: %j',
  async (source) => {
    expect(await commands(source)).toEqual([
      { line: 1, command: 'say é bc' },
      { line: 7, command: 'say d' },
    ]);
  },
);

test.each([
  ['say\n/say', 'leading /'],
  ['say\nsay \\\n', 'nothing follows'],
  ['say\n$say', 'needs a $(name)'],
  ['say\n$say $(a-b)', 'letters, digits'],
  ['say\nbroken', 'Cannot compile'],
  [`say\n${'a'.repeat(2_000_001)}`, '2,000,000'],
])('bad function %# is logged and left out', async (source, cause) => {
  const { data, problems } = await dataOf({ 'function/f.mcfunction': source });
  expect(data.functions.size).toBe(0);
  expect(problems).toMatchObject([{ severity: 'error', line: 2, message: expect.stringContaining(cause) }]);
});

test.each([
  ['utf16le', 0, { severity: 'error', line: 1, message: expect.stringContaining('UTF-16') }],
  ['latin1', 1, { severity: 'warning', line: 2, message: expect.stringContaining('not UTF-8') }],
])('a function saved as %s is told so', async (encoding, loaded, problem) => {
  const { data, problems } = await dataOf({ 'function/f.mcfunction': Buffer.from('# café\nsay café', encoding) });
  expect([data.functions.size, problems]).toMatchObject([loaded, [problem]]);
});

test('macros take strings unquoted, numbers without a suffix, and the rest as SNBT', async () => {
  const [{ command }] = await commands('$say $(a) $(b) $(c) $(d) $(e)', '{a:"x y",b:3b,c:1.0,d:1e-7,e:{f:[1s,"g"]}}');
  expect(command).toBe('say x y 3 1 0.0000001 {f:[1s,"g"]}');
});

test('a missing argument, or a result that does not parse, stops the whole function', async () => {
  await expect(commands('say\n$$(a)', '{b:1}')).rejects.toThrow('needs the argument "a"');
  await expect(commands('say\n$$(a)', '{a:broken}')).rejects.toMatchObject({ line: 2 });
});
