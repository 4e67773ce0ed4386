import type { ExtraFiles } from '../extras.ts';
import { HEADER } from '../shaders/source.ts';

const MAIN = 'minecraft:main';

function fragment(block: string, members: readonly string[], body: string, includes = ''): string {
  return `${HEADER}${includes}
uniform sampler2D InSampler;

layout(std140) uniform SamplerInfo { vec2 OutSize; vec2 InSize; };
layout(std140) uniform ${block} { ${members.join('; ')}; };

layout(location = 0) in vec2 texCoord;
layout(location = 0) out vec4 fragColor;

void main() {${body}
}
`;
}

const SHADERS = {
  blit: fragment('BlitConfig', ['vec4 ColorModulate'], '\n  fragColor = ColorModulate * texture(InSampler, texCoord);'),
  invert: fragment(
    'InvertConfig',
    ['float InverseAmount'],
    `
  vec3 color = texture(InSampler, texCoord).rgb;
  fragColor = vec4(color + (1 - 2 * color) * InverseAmount, 1);`,
  ),
  box_blur: fragment(
    'BlurConfig',
    ['vec2 BlurDir', 'float Radius'],
    `
  int reach = Radius < 0.5 ? MenuBlurRadius : int(Radius + 0.5);
  vec4 sum = vec4(0);
  for (int at = -reach; at <= reach; at++) sum += texture(InSampler, texCoord + at * BlurDir / InSize);
  fragColor = sum / (2 * reach + 1);`,
    '\n#include <minecraft:globals.glsl>\n',
  ),
  handheld: fragment(
    'HandheldConfig',
    ['vec3 Dark', 'vec3 Light', 'int Tones', 'int CellSize'],
    `
  ivec2 cell = ivec2(texCoord * InSize) / CellSize;
  float brightness = dot(texelFetch(InSampler, cell * CellSize, 0).rgb, vec3(0.25, 0.65, 0.1));
  // A two by two pattern stands in for the tones between.
  float threshold = ((2 * cell.x + 3 * (cell.y % 2)) % 4 + 0.5) / 4;
  fragColor = vec4(mix(Dark, Light, floor(brightness * (Tones - 1) + threshold) / (Tones - 1)), 1);`,
  ),
  ink: fragment(
    'InkConfig',
    ['vec3 Paper', 'float Strength'],
    `
  vec3 color = texture(InSampler, texCoord).rgb;
  float edge = distance(color, texture(InSampler, texCoord + vec2(1, 0) / InSize).rgb)
    + distance(color, texture(InSampler, texCoord + vec2(0, 1) / InSize).rgb);
  fragColor = vec4(mix(Paper, color, 0.35) * (1 - smoothstep(0.1, 1, edge * Strength)), 1);`,
  ),
};

type Uniform = readonly [name: string, type: string, value: number | readonly number[]];
type Step = readonly [shader: keyof typeof SHADERS, block: string, ...uniforms: Uniform[]];

const COPY: Step = ['blit', 'BlitConfig', ['ColorModulate', 'vec4', [1, 1, 1, 1]]];
const blur = (direction: number[]): Step => [
  'box_blur',
  'BlurConfig',
  ['BlurDir', 'vec2', direction],
  ['Radius', 'float', 0],
];

/** Each goes from the screen to a spare target, and back. */
const EFFECTS: Readonly<Record<string, readonly [Step, Step]>> = {
  blur: [blur([1, 0]), blur([0, 1])],
  invert: [['invert', 'InvertConfig', ['InverseAmount', 'float', 1]], COPY],
  handheld: [
    [
      'handheld',
      'HandheldConfig',
      ['Dark', 'vec3', [0.05, 0.16, 0.12]],
      ['Light', 'vec3', [0.8, 0.9, 0.55]],
      ['Tones', 'int', 4],
      ['CellSize', 'int', 2],
    ],
    COPY,
  ],
  ink: [['ink', 'InkConfig', ['Paper', 'vec3', [1, 0.96, 0.86]], ['Strength', 'float', 2]], COPY],
};

function pass([shader, block, ...uniforms]: Step, target: string, output: string): object {
  return {
    vertex_shader: 'minecraft:core/screenquad',
    fragment_shader: `minecraft:post/${shader}`,
    inputs: [{ sampler_name: 'In', target }],
    output,
    uniforms: { [block]: uniforms.map(([name, type, value]) => ({ name, type, value })) },
  };
}

export function files(): ExtraFiles {
  return Object.fromEntries([
    ...Object.entries(SHADERS).map(([name, text]) => [`assets/minecraft/shaders/post/${name}.fsh`, text]),
    ...Object.entries(EFFECTS).map(([name, [there, back]]) => [
      `assets/minecraft/post_effect/${name}.json`,
      { targets: { spare: {} }, passes: [pass(there, MAIN, 'spare'), pass(back, 'spare', MAIN)] },
    ]),
  ]);
}
