import { rulesFor } from '../../../core/version-rules.ts';
import { uniformsIn } from './era-shaders.ts';

/** A fragment shader of one colour, in 26.3's dialect. `color` is on line 5. */
export function painting(color, head = '') {
  return `#version 330
#extension GL_ARB_separate_shader_objects : require
${head}
layout(location = 0) out vec4 fragColor;
void main() { fragColor = ${color}; }`;
}

/** Paths are under assets/minecraft. It makes the left half of the screen blue, as an effect of that format would. */
export function halvingEffect(resourceFormat) {
  const { fixedPipelines, uniformBlocks, screenQuad } = rulesFor(resourceFormat);
  const sizes = uniformBlocks
    ? 'layout(std140) uniform SamplerInfo { vec2 OutSize; vec2 InSize; };'
    : 'uniform vec2 OutSize;\nuniform vec2 InSize;';
  const vertex = `#version 150
${uniformBlocks ? '#moj_import <minecraft:projection.glsl>' : 'uniform mat4 ProjMat;'}
${sizes}
in vec4 Position;
out vec2 texCoord;
void main() {
  vec2 pixel = Position.xy${fixedPipelines ? ' * OutSize' : ''};
  gl_Position = vec4((ProjMat * vec4(pixel, 0, 1)).xy, 0.2, 1);
  texCoord = pixel / InSize;
}`;
  const fragment = `#version 150
${uniformBlocks ? 'layout(std140) uniform Config { float Edge; };' : 'uniform float Edge;'}
uniform sampler2D InSampler;
in vec2 texCoord;
out vec4 fragColor;
void main() { fragColor = texCoord.x < Edge ? vec4(0, 0, 1, 1) : texture(InSampler, texCoord); }`;
  const pass = (target, output, value) => ({
    ...(fixedPipelines
      ? { vertex_shader: screenQuad ? 'core/screenquad' : 'post/half', fragment_shader: 'post/half' }
      : { program: 'post/half' }),
    inputs: [{ sampler_name: 'In', target }],
    output,
    uniforms: uniformBlocks
      ? { Config: [{ type: 'float', value }] }
      : [{ name: 'Edge', type: 'float', values: [value] }],
  });
  const passes = [pass('main', 'spare', 0.5), pass('spare', 'main', 0)];
  const program = { vertex: 'post/half', fragment: 'post/half', uniforms: uniformsIn(vertex + fragment) };
  return {
    'post_effect/end_of_frame.json': JSON.stringify({ targets: { spare: {} }, passes }),
    'shaders/post/half.vsh': vertex,
    'shaders/post/half.fsh': fragment,
    ...(!fixedPipelines && { 'shaders/post/half.json': JSON.stringify(program) }),
  };
}

/** A terrain pair for 1.21.8 with the habits that only desktop drivers allow. It is green if all of them work. */
export const DESKTOP_HABITS = {
  'shaders/core/terrain.vsh': `#version 150
#extension GL_ARB_shader_draw_parameters : require
#moj_import <projection.glsl>
#moj_import <dynamictransforms.glsl>
#moj_import "../include/./mine.glsl"
attribute vec3 Position;
in ivec2 Absent;
out gl_PerVertex { vec4 gl_Position; };
out Data { flat int seven; vec2 pair[2]; } data;
noperspective out vec2 screen;
out float stepped;
uniform float Preset = 3;
void main() {
  gl_Position = ProjMat * ModelViewMat * vec4(Position + ModelOffset, 1);
  data.seven = 7 + gl_BaseVertexARB + Absent.x;
  data.pair[1] = vec2(1, 2);
  screen = gl_Position.xy / gl_Position.w;
  stepped = Preset;
}`,
  'shaders/include/mine.glsl': `#version 420
struct Pair { float a; ivec2 b; };
float neverCalled() { return gl_PrimitiveID + dFdx(1.0); }
float noResult(float a) { float a = 1; }`,
  'shaders/core/terrain.fsh': `#version 150
#moj_import <mine.glsl>
#moj_import <globals.glsl>
layout(std140) uniform Projection { vec4 firstColumn; };
uniform sampler2D Sampler1;
in Data { flat int seven; vec2 pair[2]; };
noperspective in vec2 screen;
flat in float stepped;
in vec3 neverWritten;
const float WIDE = ScreenSize.x;
float sizes[] = float[](WIDE, 2);
const Pair PAIRS[] = { { 1, { 2, 3 } }, Pair(4, ivec2(5)) };
void main() {
  const int COUNT = PAIRS.length();
  const float tall = ScreenSize.y;
  float grown[], fixed[COUNT];
  grown[2] = noResult(0);
  for (int i = 0; i < 1; i++) { int i = 5; fixed[1] = i; }
  switch (1u) { discard; case 0: discard; case 1: }
  bool isRight = seven == 7 && pair[1].y == 2 && stepped == 3 && neverWritten.x == 0 && firstColumn.x > 0
    && distance((screen + 1) / 2 * vec2(sizes[0], tall), gl_FragCoord.xy) < 1
    && (seven > 0 ? PAIRS[0] : PAIRS[1]).b.y == 3 && fixed[1] == 5 && __VERSION__ == 420
    && fma(2, 3, 4) == 10 && ldexp(3.0, 2) == 12 && mix(ivec2(1), ivec2(2), bvec2(false, true)) == ivec2(1, 2)
    && bitfieldExtract(0xf0, 4, 4) == -1 && bitfieldExtract(0xf0u, 4, 8) == 15u && bitfieldInsert(0xff, 2, 4, 3) == 0xaf
    && bitCount(ivec2(7, -1)) == ivec2(3, 32) && bitfieldReverse(1u) == 0x80000000u
    && findLSB(ivec2(12, 0)) == ivec2(2, -1) && findMSB(ivec3(12, 0, -2)) == ivec3(3, -1, 0) && findMSB(~0u) == 31
    && packUnorm4x8(vec4(1, 0, 0, 1)) == 0xff0000ffu && unpackUnorm4x8(0xff00u) == vec4(0, 1, 0, 0)
    && distance(unpackSnorm4x8(packSnorm4x8(vec4(-1, 0, 1, -1))), vec4(-1, 0, 1, -1)) < 0.001
    && textureGather(Sampler1, vec2(0.5), 1) == vec4(1, 1, 0, 0) && texture2D(Sampler1, vec2(0.1)).g == 0
    && abs(textureQueryLod(Sampler1, gl_FragCoord.xy / 4).y - 2) < 0.01;
  gl_FragColor = isRight ? vec4(0, 1, 0, 1) : vec4(1, 0, 0, 1);
}`,
};
