import { type Pair, PLACED, project } from './source.ts';

/** Unlit and without fog, with a texture, a colour, both or neither. What is wholly clear leaves no depth. */
function plain(...parts: ('texture' | 'color')[]): Pair {
  const [isTextured, isColored] = [parts.includes('texture'), parts.includes('color')];
  const factors = [isTextured && 'texture(Sampler0, texCoord0)', isColored && 'vertexColor', 'ColorModulator'];
  const passed = [project('Position'), isTextured && 'texCoord0 = UV0;', isColored && 'vertexColor = Color;'];
  return {
    inputs: ['vec3 Position', ...parts.map((part) => (part === 'texture' ? 'vec2 UV0' : 'vec4 Color'))],
    varyings: parts.map((part) => (part === 'texture' ? 'vec2 texCoord0' : 'vec4 vertexColor')),
    vertex: { includes: PLACED, code: `void main() {\n  ${passed.filter(Boolean).join('\n  ')}\n}` },
    fragment: {
      includes: ['dynamictransforms'],
      code: `${isTextured ? 'uniform sampler2D Sampler0;\n\n' : ''}void main() {
  fragColor = ${factors.filter(Boolean).join(' * ')};
  if (fragColor.a == 0.0) discard;
}`,
    },
  };
}

export const PLAIN_PAIRS: Readonly<Record<string, Pair>> = {
  gui: plain('color'),
  position_color: plain('color'),
  position_tex: plain('texture'),
  position_tex_color: plain('texture', 'color'),
  stars: plain(),
  panorama: {
    inputs: ['vec3 Position'],
    varyings: ['vec3 texCoord0'],
    vertex: { includes: PLACED, code: `void main() {\n  ${project('Position')}\n  texCoord0 = Position;\n}` },
    fragment: {
      code: 'uniform samplerCube Sampler0;\n\nvoid main() {\n  fragColor = texture(Sampler0, texCoord0);\n}',
    },
  },
  screenquad: {
    inputs: [],
    varyings: ['vec2 texCoord'],
    vertex: {
      code: `// One triangle, twice as large as the screen.
void main() {
  texCoord = 2 * vec2(gl_VertexIndex % 2, gl_VertexIndex / 2);
  gl_Position = vec4(2 * texCoord - 1, 0, 1);
}`,
    },
  },
};
