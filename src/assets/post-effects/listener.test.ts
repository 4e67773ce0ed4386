import { beforeAll, expect, test } from 'vitest';
import { initPngInNode } from '../../formats/png/testing/init-png.ts';
import { compileProgram } from '../shaders/compile.ts';
import { shadersListener } from '../shaders/listener.ts';
import { eraShaders } from '../shaders/testing/era-shaders.ts';
import { halvingEffect } from '../shaders/testing/samples.ts';
import { author, outlineOf } from '../testing/author.ts';
import { postEffectsListener } from './listener.ts';
import { packBlock } from './std140.ts';
import { effectOf, fragmentShader } from './testing/samples.ts';

const vanilla = eraShaders();
const start = () => author([shadersListener, postEffectsListener]);
const GLOBALS = 'assets/minecraft/shaders/include/globals.glsl';
const EFFECT = 'post_effect/a.json';
const SHADER = 'shaders/post/a.fsh';
const withShader = (text) => ({ [EFFECT]: effectOf('post/a'), [SHADER]: text });
const reading = (input) => ({ [EFFECT]: effectOf('post/blit', { inputs: [{ sampler_name: 'In', ...input }] }) });

beforeAll(initPngInNode);

test('every built-in effect translates', async () => {
  const { value, problems } = await start().save({ vanilla });
  expect(problems).toEqual([]);
  expect([...value.keys()].sort()).toEqual(['blur', 'handheld', 'ink', 'invert'].map((name) => `minecraft:${name}`));
  for (const { source } of [...value.values()].flatMap(({ programs }) => programs)) {
    expect(compileProgram(source)).toHaveProperty('translation');
  }
});

test.each([
  [{ [EFFECT]: '{\n"passes": [{}]}' }, `error post-effect/invalid mine ${EFFECT}:2`],
  [{ [EFFECT]: effectOf('post/absent') }, `error post-effect/broken mine ${EFFECT}:8`],
  [withShader(fragmentShader('color = 1;')), `error post-effect/broken mine ${SHADER}:8`],
  [withShader(fragmentShader('', '#include <a:absent.glsl>')), `error post-effect/broken mine ${SHADER}:6`],
  [reading({ target: 'absent' }), `error post-effect/broken mine ${EFFECT}:12`],
  [reading({ location: 'a', width: 1, height: 1 }), `error post-effect/missing-texture mine ${EFFECT}:12`],
  // The game has these, though the built-in pack does not.
  [{ [EFFECT]: effectOf('post/bits') }, `info post-effect/not-previewed mine ${EFFECT}:8`],
  [withShader(fragmentShader('', '#include <oit_common.glsl>')), `info post-effect/not-previewed mine ${SHADER}:6`],
  [reading({ target: 'entity_outline' }), `info post-effect/not-previewed mine ${EFFECT}:12`],
  // The base's blur breaks, through no fault of its own.
  [
    { 'shaders/include/globals.glsl': vanilla[GLOBALS].replace('MenuBlurRadius', 'Other') },
    'error post-effect/broken mine shaders/include/globals.glsl',
  ],
])('fault %#', async (mine, expected) => {
  expect((await start().save({ vanilla, mine })).problems.map(outlineOf)).toEqual([expected]);
});

test.each([46, 55, 64, 69])('an effect in the shape of format %i builds, and in no other', async (resourceFormat) => {
  const load = (shape) =>
    start().save({ vanilla: eraShaders(resourceFormat), mine: halvingEffect(shape) }, { resourceFormat });
  const { value, problems } = await load(resourceFormat);
  expect(problems).toEqual([]);
  expect(value.get('minecraft:end_of_frame').programs[1].compiled).toHaveProperty('translation');
  expect((await load(resourceFormat === 55 ? 46 : resourceFormat === 46 ? 64 : 55)).problems).toMatchObject([
    { code: 'post-effect/invalid' },
  ]);
});

test('the effects from before 1.21.2 are not previewed', async () => {
  const mine = { 'shaders/post/creeper.json': '{}' };
  const { problems } = await start().save({ vanilla: eraShaders(34), mine }, { resourceFormat: 34 });
  expect(problems.map(outlineOf)).toEqual(['info post-effect/not-previewed mine shaders/post/creeper.json']);
});

test('an edit redoes only the effects that use the file, and adding a missing include mends one', async () => {
  const { save, reload } = start();
  const before = await save({ vanilla, mine: withShader(fragmentShader('', '#include <b.glsl>')) });
  expect(await reload()).toMatchObject({ filesRead: 0, problems: before.problems });
  const after = await save({ mine: { 'shaders/include/b.glsl': '' } });
  expect([after.problems, after.value.changedSince(before.value)]).toEqual([[], ['minecraft:a']]);
});

test('values are laid out by std140', () => {
  const uniforms = [
    { type: 'float', values: [1] },
    { type: 'vec3', values: [2, 3, 4] },
    { type: 'float', values: [5] },
    { type: 'float', values: [6] },
    { type: 'vec2', values: [7, 8] },
  ];
  expect([...new Float32Array(packBlock(uniforms, 48).buffer)]).toEqual([1, 0, 0, 0, 2, 3, 4, 5, 6, 0, 7, 8]);
});
