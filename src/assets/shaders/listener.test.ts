import { describe, expect, test } from 'vitest';
import { author, outlineOf } from '../testing/author.ts';
import { compileProgram } from './compile.ts';
import { shadersListener } from './listener.ts';
import { eraShaders, inDialect } from './testing/era-shaders.ts';
import { DESKTOP_HABITS, painting } from './testing/samples.ts';

const core = (name) => `shaders/core/${name}`;
const load = (resourceFormat, mine = {}) =>
  author([shadersListener]).save({ vanilla: eraShaders(resourceFormat), mine }, { resourceFormat });
const outlinesOf = (...given) =>
  load(...given).then(
    ({ problems }) => problems.map(outlineOf),
    ({ problem }) => [outlineOf(problem)],
  );
const json = (value) => JSON.stringify(value, null, 1);

test.each([15, 34, 46, 55, 64, 69, 75, 84, 88, 97])(
  "the base's programs of format %i wait, and translate",
  async (format) => {
    const { value, problems } = await load(format);
    expect(problems).toEqual([]);
    for (const { source, compiled } of new Set(value.programs.values())) {
      expect([compiled, compileProgram(source).failure]).toEqual([undefined, undefined]);
    }
  },
);

describe('what the game refuses', () => {
  const sampler = 'uniform sampler2D Sampler2;';
  const program = { vertex: 'rendertype_text', fragment: 'rendertype_text' };
  const inputs = 'layout(location = 0) in vec2 UV0;\nvoid main() {}';
  test.each([
    [97, 'terrain.fsh', painting('colour'), 'compile', 5],
    [97, 'terrain.fsh', painting('vec4(1)', '#include <absent.glsl>'), 'missing', 3],
    [97, 'terrain.fsh', painting('vec4(1)', '#moj_import <fog.glsl>'), 'compile', 3],
    [88, 'terrain.fsh', painting('vec4(1)', '#include <fog.glsl>'), 'compile', 3],
    [97, 'terrain.fsh', painting('vec4(a)', 'layout(location = 2) in int a;'), 'link', 3],
    [64, 'terrain.fsh', painting('vec4(vertexColor)', 'in float vertexColor;'), 'link', 3],
    [64, 'terrain.fsh', painting('FogColor', '#moj_import <fog.glsl>\nuniform vec4 FogColor;'), 'compile', 4],
    [97, 'gui.fsh', painting('vec4(1)', sampler), 'interface', 3],
    [97, 'terrain.fsh', painting('vec4(1)', 'layout(std140) uniform DynamicTransforms { mat4 a; };'), 'interface', 3],
    [97, 'gui.fsh', painting('vec4(1)', 'layout(std140) uniform Fog { vec4 a; };'), 'interface', 3],
    [97, 'sky.vsh', `#version 330\n${inputs}`, 'interface', 2],
    // Restitch draws no leash, and the built-in pack has no shader for one.
    [97, 'rendertype_leash.fsh', painting('colour'), 'compile', 5],
    [97, 'terrain.fsh', Buffer.from('\ufeffvoid main() {}', 'utf16le'), 'compile', undefined],
    [46, 'rendertype_text.json', json(program), 'missing', 2],
    [34, 'rendertype_text.json', json({ ...program, fragment: 'minecraft:core/rendertype_text' }), 'invalid', 3],
    [34, 'rendertype_text.json', json({ ...program, uniforms: {} }), 'invalid', 4],
  ])('%#: format %i, %s', async (format, name, text, code, line) => {
    const expected = `fatal shader/${code} mine ${core(name)}${line ? `:${line}` : ''}`;
    expect(await outlinesOf(format, { [core(name)]: text })).toEqual([expected]);
  });

  test("a fault in an include names the include, and one in the base's code the file that caused it", async () => {
    const mine = {
      [core('sky.fsh')]: painting('vec4(1)', '#include <a.glsl>'),
      'shaders/include/a.glsl': '\nfloat;;b',
    };
    expect(await outlinesOf(97, mine)).toEqual(['fatal shader/compile mine shaders/include/a.glsl:2']);
    const fog = 'shaders/include/fog.glsl';
    await expect(load(64, { [fog]: '' })).rejects.toMatchObject({
      problem: {
        pack: 'mine',
        path: `assets/minecraft/${fog}`,
        message: expect.stringMatching(/At vanilla: .*sh:\d+/),
      },
    });
  });
});

test.each([
  [97, core('rendertype_solid.fsh'), 'nonsense', 'warning shader/unused'],
  [64, core('rendertype_text.json'), 'nonsense', 'warning shader/unused'],
  [97, core('rendertype_leash.fsh'), painting('vec4(1)'), 'info shader/not-previewed'],
  [97, core('terrain.fsh'), painting('vec4(gl_PrimitiveID)'), 'warning shader/not-previewed'],
  [97, 'assets/restitch/shaders/core/sky.fsh', 'nonsense', 'warning shader/retired'],
])('format %i loads %s, and says what became of it', async (format, path, text, expected) => {
  expect(await outlinesOf(format, { [path]: text })).toEqual([expect.stringContaining(`${expected} mine ${path}`)]);
});

test('before 26.3 a shader may declare what its pipeline lacks, and have the habits of desktop drivers', async () => {
  const gui = inDialect(painting('vec4(1)', 'uniform sampler2D Sampler2;\n#include <minecraft:fog.glsl>'), 64);
  const unread = { 'shaders/include/unread.glsl': Buffer.from('\ufeffa', 'utf16le') };
  expect(await outlinesOf(64, { ...DESKTOP_HABITS, ...unread, [core('gui.fsh')]: gui })).toEqual([]);
});

test('a JSON program names the pair, its defines, the values of uniforms and, in 1.20.1, a blend', async () => {
  const uniforms = [{ name: 'Mine', type: 'float', count: 3, values: [2] }];
  const blend = { func: 'reverse_subtract', srcrgb: 'one', dstrgb: 'ONE_MINUS_SRC_COLOR' };
  const sourceIn = async (format, name, more) => {
    const program = json({ vertex: name, fragment: name, uniforms, defines: { flags: ['A'] }, ...more });
    return (await load(format, { [core('rendertype_solid.json')]: program })).value.programs.get('solid').source;
  };
  const factors = ['ONE', 'ONE_MINUS_SRC_COLOR', 'ONE', 'ONE_MINUS_SRC_COLOR'];
  expect(await sourceIn(15, 'particle', { blend })).toMatchObject({
    stages: { vertex: { id: 'minecraft:shaders/core/particle.vsh' } },
    uniforms: { Mine: [2, 2, 2] },
    blend: { equation: 'FUNC_REVERSE_SUBTRACT', factors },
  });
  const usual = { func: 'add', srcrgb: 'srcalpha', dstrgb: '1-srcalpha' };
  expect((await sourceIn(15, 'particle', { blend: usual })).blend).toBeUndefined();
  expect(await sourceIn(46, 'core/particle', { blend })).toMatchObject({ defines: { A: '' }, blend: undefined });
});

test('a save redoes only the programs that use the file', async () => {
  const { save, reload } = author([shadersListener]);
  const include = 'shaders/include/mine.glsl';
  const mine = { [core('sky.fsh')]: painting('A', '#include <mine.glsl>'), [include]: '#define A vec4(0)' };
  const before = await save({ vanilla: eraShaders(), mine });
  expect((await reload()).value).toBe(before.value);
  const after = await save({ mine: { [include]: '#define A vec4(1)' } });
  const changed = [...after.value.programs].filter(([name, program]) => before.value.programs.get(name) !== program);
  expect([after.filesRead, changed.map(([name]) => name)]).toEqual([1, ['skyDisc']]);
  expect((await reload({ cold: true })).value.programs).toEqual(after.value.programs);
});
