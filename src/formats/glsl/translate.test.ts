import { describe, expect, test } from 'vitest';
import { BROKEN, fragmentShader, UNSUPPORTED } from '../../assets/post-effects/testing/samples.ts';
import { linkStages } from './link-stages.ts';
import { Refusal } from './tokens.ts';
import { compileStage } from './translate.ts';
import { packName } from './types.ts';

const fileOf = (text, path = 'a.fsh') => ({ id: `a:shaders/core/${path}`, pack: 'mine', path, text });
const VERTEX = '#version 330\nlayout(location = 0) out vec2 at;\nvoid main() { at = vec2(gl_VertexIndex); }';

function link(text, { vertex = VERTEX, shaderc = true, includes = {}, uniforms = undefined } = {}) {
  const open = (id, from) => {
    const name = id.split('/').at(-1);
    if (name in includes) return { ...fileOf(includes[name], name), id };
    throw new Refusal('broken', from, 'Absent.');
  };
  const dialect = { shaderc, open, uniforms };
  const stages = [
    compileStage(fileOf(vertex, 'a.vsh'), 'vertex', dialect),
    compileStage(fileOf(text), 'fragment', dialect),
  ];
  return linkStages(...stages, shaderc);
}

const run = (text, options?) => packName(link(text, options).fragment.code);

function refusalOf(text, options?) {
  try {
    return run(text, options);
  } catch ({ kind, place }) {
    return `${kind} ${place.path}:${place.line}`;
  }
}

describe('conversions that GLSL ES wants spelt out', () => {
  test.each([
    ['float a = 1;', 'float a = float(1);'],
    ['float a = 1 / 2;', 'float a = float(1 / 2);'],
    ['float a = 1 / 2 * 3.f;', 'float(1 / 2) * 3.;'],
    ['vec2 a = uv * ivec2(1, 2) - 1;', 'uv * vec2(ivec2(1, 2)) - float(1)'],
    ['vec2 a = uv; a *= 2;', 'a *= float(2)'],
    ['int a = 1; a <<= 2; a %= 2;', 'a <<= 2;\na %= 2;'],
    ['float a = uv.x > 0 ? 1 : uv.y;', 'uv.x > float(0) ? float(1) : uv.y'],
    ['vec2 a = clamp(uv, 0, 1);', 'clamp(uv, float(0), float(1))'],
    ['int a = max(1, 2);', 'int a = max(1, 2);'],
    ['vec2 a = 1.0 / textureSize(InSampler, 0);', '1.0 / vec2(textureSize(InSampler, 0))'],
    ['float a[2] = float[](1, 2.5);', 'float[](float(1), 2.5)'],
    ['struct S { float f; }; S s = S(1); s.f = 2;', 'S(float(1));\ns.f = float(2)'],
    ['vec2 a = mat3x2(1) * ivec3(1);', 'mat3x2(1) * vec3(ivec3(1))'],
    ['float i = 0.0; { int i = 0; i = 1; } i = 1;', 'i = 1;\n}\ni = float(1);'],
  ])('%s', (body, expected) => expect(run(fragmentShader(body))).toContain(expected));

  test('arguments and results follow the overload that fits best', () => {
    const code = run(fragmentShader('f(1); f(ivec2(1));', 'float f(int a) { return a; } void f(vec2 a) {}'));
    expect(code).toContain('return float(a);');
    expect(code).toContain('f(1);\nf(vec2(ivec2(1)));');
  });
});

test('stages link by location from 26.3 on, and by name before', () => {
  const shader = fragmentShader('color.xy = uv;');
  expect(run(shader)).toContain('uv = passed0;');
  expect(run(shader, { shaderc: false })).not.toContain('passed0');
  expect(run(shader, { shaderc: false, vertex: VERTEX.replaceAll(/\bat\b/g, 'uv') })).toContain('uv = passed0;');
});

test('an import is pasted once, before any condition, and the highest version wins', () => {
  const includes = { 'b.glsl': '#version 400\nfloat b = 1;' };
  const runWith = (head, body = 'color.x = b + __VERSION__;') =>
    refusalOf(fragmentShader(body, head), { shaderc: false, includes });
  expect(runWith('#moj_import <a:b.glsl>\n#moj_import "../include/b.glsl"')).toContain('b + float(400)');
  expect(runWith('#if 0\n#moj_import <b.glsl>\n#endif\n#moj_import <b.glsl>')).toBe('broken a.fsh:11');
  expect(runWith('#if 0\n#moj_import <absent.glsl>\n#endif', '')).toContain('void main');
});

test('what main never reaches is left out, and may be beyond WebGL', () => {
  const head =
    'layout(std140) uniform Globals { float GameTime; };\nfloat f() { return GameTime; }\nint g() { return gl_PrimitiveID; }';
  expect(run(fragmentShader('', head))).not.toMatch(/Globals|InSampler/);
  expect(['', 'f();'].map((body) => link(fragmentShader(body, head)).isTimed)).toEqual([false, true]);
  expect(refusalOf(fragmentShader('g();', head))).toBe('unsupported a.fsh:8');
});

test('a loose uniform that the game does not set keeps its own value', () => {
  const shader = fragmentShader('color.x = A + B;', 'uniform float A = 1, B = 2;');
  expect(run(shader, { shaderc: false, uniforms: ['A'] })).toContain('uniform float A;\nfloat B = float(2);');
});

test('each line of the translation knows its file and line', () => {
  const includes = { 'b.glsl': '\nvoid f() {\n\ndiscard; }' };
  const { code, places } = link(fragmentShader('f();', '#include <b.glsl>'), { includes }).fragment;
  expect(places[code.split('\n').indexOf('discard;')]).toEqual({ pack: 'mine', path: 'b.glsl', line: 4 });
});

test('a global that is no constant gets its value as the shader starts', () => {
  expect(run(fragmentShader('', 'vec2 middle = uv / 2;'))).toContain('passed0;\nmiddle = uv / float(2);\nmain();');
});

test('macros, conditions and includes are resolved first', () => {
  const includes = { 'b.glsl': '#ifndef B\n#define B\n#define TWICE(x) \\\n ((x) * 2)\nconst int b = 1;\n#endif' };
  const head = `#include <a:b.glsl>\n#include <a:b.glsl>\n#ifdef OIT\n#include <a:absent.glsl>
    #elif defined(B) && __VERSION__ >= 330\n#define JOIN(a, b) a ## b\n#else\n#error no\n#endif`;
  const code = run(fragmentShader('float c = TWICE(JOIN(1, 0.5)) + b;', head), { includes });
  expect(code).toContain('((10.5) * float(2))');
  expect(code.match(/const int b/g)).toHaveLength(1);
});

test('a byte order mark, CRLF and accents in comments change nothing', () => {
  const clean = fragmentShader('float a = 1;');
  expect(run(`\ufeff/* café */ ${clean.replaceAll('\n', ' // é\r\n')}`)).toBe(run(clean));
});

describe('whose fault it is', () => {
  test.each(BROKEN)("the pack's: %s %s", (body, head) => {
    expect(refusalOf(fragmentShader(body, head))).toBe(`broken a.fsh:${head ? 6 : 8}`);
  });

  test.each(UNSUPPORTED)('ours: %s %s', (body, head) => {
    expect(refusalOf(fragmentShader(body, head))).toMatch(/^unsupported/);
  });

  test('a fault in an include names the include', () => {
    const includes = { 'b.glsl': '\nfloat b() { return c; }' };
    expect(refusalOf(fragmentShader('', '#include <a:b.glsl>'), { includes })).toBe('broken b.glsl:2');
  });

  test('includes without end, and macros that explode, stop', () => {
    const includes = { 'b.glsl': '#include <a:b.glsl>' };
    expect(refusalOf(fragmentShader('', includes['b.glsl']), { includes })).toBe('broken b.glsl:1');
    const doubling = Array.from({ length: 40 }, (_, at) => `#define M${at} M${at + 1} M${at + 1}`).join('\n');
    expect(refusalOf(fragmentShader('M0', doubling))).toMatch(/^unsupported/);
  });
});
