/** `head` is on line 6, and `body` on line 8 if `head` is one line. */
export function fragmentShader(body, head = '') {
  return `#version 330
#extension GL_ARB_separate_shader_objects : require
uniform sampler2D InSampler;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
${head}
void main() {
${body}
}`;
}

/** An effect that draws with a shader, and copies the result to the screen. */
export function effectOf(shader, { inputs = [{ sampler_name: 'In', target: 'minecraft:main' }], uniforms = {} } = {}) {
  const pass = (fragment_shader, more) => ({ vertex_shader: 'core/screenquad', fragment_shader, ...more });
  const passes = [
    pass(shader, { inputs, output: 'spare', uniforms }),
    pass('post/blit', {
      inputs: [{ sampler_name: 'In', target: 'spare' }],
      output: 'main',
      uniforms: { BlitConfig: [{ type: 'vec4', value: [1, 1, 1, 1] }] },
    }),
  ];
  return JSON.stringify({ targets: { spare: {} }, passes }, null, 1);
}

/** Bodies and heads that no GLSL 3.30 compiler takes. */
export const BROKEN = [
  ['color = vec4(1)', ''],
  ['color = colour;', ''],
  ['color = shade(uv);', ''],
  ['color = uv;', ''],
  ['int a = 1.5;', ''],
  ['color = vec4(uv, 1);', ''],
  ['color.x = uv.z;', ''],
  ['color.xy = uv * color;', ''],
  ['color.x = uv.x % 2;', ''],
  ['color = texture(InSampler, color);', ''],
  ['if (uv.x) discard;', ''],
  ['uv.x = 1;', ''],
  ['int a; int a;', ''],
  ['return 1;', ''],
  ['color.x = color[0.5];', ''],
  ['color.x = !uv.x;', ''],
  ['gl_Position = color;', ''],
  ['', 'void f() {} void f() {}'],
  ['', 'layout(location = 0) in vec2 other;'],
  ['', 'in vec2 other;'],
  ['', 'uniform float Loose;'],
  ['', '#moj_import <fog.glsl>'],
  ['', '#ifdef A'],
  ['', 'flaot a;'],
];

/** Beyond WebGL2 or our translation, so that we cannot say what the game would do. */
export const UNSUPPORTED = [
  ['', 'uniform samplerBuffer Faces;'],
  ['', 'float grid[2][2];'],
  ['double a = 1;', ''],
  ['color.x = gl_PrimitiveID;', ''],
  ['float a; f(a);', 'void f(out int b) { b = 1; }'],
  ['color.x = subgroupAdd(1);', '#extension GL_KHR_shader_subgroup_arithmetic : enable'],
];

/** Sets `color` to green only if every part of it is translated rightly. */
export const WORKOUT = fragmentShader(
  `Pair pair = Pair(2, ivec2(1, 2));
  float sum = 0, weights[3] = float[](1, 2, 3);
  for (int i = 0, n = weights.length(); i < n; ++i) sum += weights[i] * i;
  int turns = 0;
  do turns++; while (turns < 2.5);
  switch (turns) { case 3: sum -= - -1; break; default: sum = 0; }
  float rest;
  split(2.5f, rest);
  bool isRight = sum == 7 && 7 / 2 == 3.0 && SQUARE(pair.a) == 4 && rest == .5 && middle.x == OutSize.x / 2
    && (mat2(2) * pair.b).y == 4 && config.Count == 3 && config.Tint.z == 0.25 && config.After == 2
    && ScreenSize == OutSize && NoiseSize == vec2(7, 9) && texture(NoiseSampler, uv).b == 1
    && texelFetch(DepthSampler, ivec2(0, OutSize.y - 1), 0).r == 0 && texelFetch(DepthSampler, ivec2(0), 0).r > 0;
  color = isRight ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1);`,
  `#include <minecraft:globals.glsl>
  #define SQUARE(x) ((x) * (x))
  uniform sampler2D NoiseSampler, DepthSampler;
  layout(std140) uniform SamplerInfo { vec2 OutSize; vec2 NoiseSize; };
  layout(std140) uniform Config { int Count; vec3 Tint; float After; } config;
  struct Pair { float a; vec2 b; };
  vec2 middle = OutSize / 2;
  void split(const float, out float);
  void split(const float value, out float part) { part = mod(value, 1); }`,
);
