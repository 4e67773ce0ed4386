import { CUT_OUT, FOG_DISTANCES, fogged, measure, type Pair, PLACED, project } from './source.ts';

const BLOCK_INPUTS = ['vec3 Position', 'vec4 Color', 'vec2 UV0', 'ivec2 UV2'];
const MODEL_INPUTS = ['vec3 Position', 'vec4 Color', 'vec2 UV0', 'ivec2 UV1', 'ivec2 UV2'];
const IF_GLINT = ['#ifdef GLINT', 'globals', '#endif'];
const GLINT_UV = { when: 'defined(GLINT)', is: 'vec2 texCoordGlint' };

const litVertex = (position: string): string => `uniform sampler2D Sampler2;

void main() {
  vec3 fromEye = ${position};
  ${project('fromEye')}
  ${measure('fromEye')}
  vertexColor = Color * sample_lightmap(Sampler2, UV2);
  texCoord0 = UV0;`;

const litFragment = (cutOut: string): Pair['fragment'] => ({
  includes: ['fog', 'dynamictransforms'],
  code: `uniform sampler2D Sampler0;

void main() {
  vec4 color = texture(Sampler0, texCoord0) * vertexColor * ColorModulator;
${cutOut}
  ${fogged('color')}
}`,
});

const modelVertex = (shading: string): Pair['vertex'] => ({
  includes: ['light', 'fog', ...PLACED, 'sample_lightmap'],
  code: `#ifndef NO_OVERLAY
uniform sampler2D Sampler1;
#endif
#ifndef EMISSIVE
uniform sampler2D Sampler2;
#endif

void main() {
  ${project('Position')}
  ${measure('Position')}
${shading}
#ifndef NO_OVERLAY
  overlayColor = texelFetch(Sampler1, UV1, 0);
#endif
#ifndef EMISSIVE
  lightMapColor = sample_lightmap(Sampler2, UV2);
#endif
  vec2 moved = (TextureMat * vec4(UV0, 0.0, 1.0)).xy;
#ifdef APPLY_TEXTURE_MATRIX
  texCoord0 = moved;
#else
  texCoord0 = UV0;
#endif
#ifdef GLINT
  texCoordGlint = moved;
#endif
}`,
});

const modelFragment = (tinting: string): Pair['fragment'] => ({
  includes: [...IF_GLINT, 'fog', 'dynamictransforms'],
  code: `uniform sampler2D Sampler0;
#ifdef GLINT
uniform sampler2D GlintSampler;
#endif

void main() {
  vec4 color = texture(Sampler0, texCoord0);
${CUT_OUT}
${tinting}
#ifndef NO_OVERLAY
  color.rgb += (overlayColor.rgb - color.rgb) * (1.0 - overlayColor.a);
#endif
#ifndef EMISSIVE
  color *= lightMapColor;
#endif
#ifdef GLINT
  vec3 shine = texture(GlintSampler, texCoordGlint).rgb * GlintAlpha;
  color = vec4(color.rgb + shine * shine, max(color.a, GlintAlpha));
#endif
  ${fogged('color')}
}`,
});

const SHADED = '  vertexColor = minecraft_mix_light(Light0_Direction, Light1_Direction, Normal, Color);';
const IN_WORLD = '!defined(IS_GUI) && !defined(IS_SEE_THROUGH)';

/** What draws blocks, models and text. */
export const WORLD_PAIRS: Readonly<Record<string, Pair>> = {
  terrain: {
    inputs: BLOCK_INPUTS,
    varyings: [...FOG_DISTANCES, 'vec4 vertexColor', 'vec2 texCoord0', 'float chunkVisibility'],
    vertex: {
      includes: ['fog', 'globals', 'projection', 'sample_lightmap', 'terrainglobals', 'chunksection'],
      code: `${litVertex('vec3(ChunkPosition - CameraBlockPos) + CameraOffset + Position')}
  chunkVisibility = ChunkVisibility;
}`,
    },
    fragment: {
      includes: ['fog', 'globals', 'texture_sampling', 'terrainglobals'],
      code: `uniform sampler2D Sampler0;

void main() {
  vec2 texel = 1.0 / vec2(TextureSize);
  vec4 color = vertexColor;
  if (UseRgss == 0) color *= sampleNearest(Sampler0, texCoord0, texel);
  else color *= sampleRGSS(Sampler0, texCoord0, texel);
${CUT_OUT}
  color.rgb = mix(FogColor.rgb, color.rgb, chunkVisibility);
  ${fogged('color')}
}`,
    },
  },
  block: {
    inputs: BLOCK_INPUTS,
    varyings: [...FOG_DISTANCES, 'vec4 vertexColor', 'vec2 texCoord0'],
    vertex: { includes: ['fog', ...PLACED, 'sample_lightmap'], code: `${litVertex('ModelOffset + Position')}\n}` },
    fragment: litFragment(CUT_OUT),
  },
  particle: {
    inputs: ['vec3 Position', 'vec2 UV0', 'vec4 Color', 'ivec2 UV2'],
    varyings: [...FOG_DISTANCES, 'vec2 texCoord0', 'vec4 vertexColor'],
    vertex: { includes: ['fog', ...PLACED, 'sample_lightmap'], code: `${litVertex('Position')}\n}` },
    fragment: litFragment('  if (color.a < 0.1) discard;'),
  },
  entity: {
    inputs: [...MODEL_INPUTS, 'vec3 Normal'],
    varyings: [
      ...FOG_DISTANCES,
      'vec4 vertexColor',
      { when: 'defined(PER_FACE_LIGHTING)', is: 'vec4 frontColor' },
      { when: '!defined(EMISSIVE)', is: 'vec4 lightMapColor' },
      { when: '!defined(NO_OVERLAY)', is: 'vec4 overlayColor' },
      'vec2 texCoord0',
      GLINT_UV,
    ],
    vertex: modelVertex(`#if defined(PER_FACE_LIGHTING)
  // vertexColor is the back's.
  vertexColor = minecraft_mix_light(Light0_Direction, Light1_Direction, -Normal, Color);
  frontColor = minecraft_mix_light(Light0_Direction, Light1_Direction, Normal, Color);
#elif defined(NO_CARDINAL_LIGHTING)
  vertexColor = Color;
#else
${SHADED}
#endif`),
    fragment: modelFragment(`#ifdef PER_FACE_LIGHTING
  color *= ColorModulator * (gl_FrontFacing ? frontColor : vertexColor);
#else
  color *= ColorModulator * vertexColor;
#endif`),
  },
  item: {
    inputs: [...MODEL_INPUTS, undefined, 'vec3 Normal'],
    varyings: [
      ...FOG_DISTANCES,
      'vec4 vertexColor',
      'vec4 lightMapColor',
      'vec4 overlayColor',
      'vec2 texCoord0',
      GLINT_UV,
    ],
    vertex: modelVertex(SHADED),
    fragment: modelFragment('  color *= ColorModulator * vertexColor;'),
  },
  text: {
    inputs: [...BLOCK_INPUTS.slice(0, 3), { when: IN_WORLD, is: 'ivec2 UV2' }],
    varyings: [...FOG_DISTANCES.map((is) => ({ when: IN_WORLD, is })), 'vec4 vertexColor', 'vec2 texCoord0'],
    vertex: {
      includes: [`#if ${IN_WORLD}`, 'fog', 'sample_lightmap', '#endif', ...PLACED],
      code: `#if ${IN_WORLD}
uniform sampler2D Sampler2;
#endif

void main() {
  ${project('Position')}
  texCoord0 = UV0;
  vertexColor = Color;
#if ${IN_WORLD}
  vertexColor *= sample_lightmap(Sampler2, UV2);
  ${measure('Position')}
#endif
}`,
    },
    fragment: {
      includes: [`#if ${IN_WORLD}`, 'fog', '#endif', 'dynamictransforms'],
      code: `uniform sampler2D Sampler0;

void main() {
  vec4 ink = texture(Sampler0, texCoord0);
#ifdef IS_GRAYSCALE
  ink = vec4(ink.r);
#endif
  fragColor = ink * vertexColor * ColorModulator;
  if (fragColor.a < 0.1) discard;
#if ${IN_WORLD}
  ${fogged('fragColor')}
#endif
}`,
    },
  },
  rendertype_lines: {
    inputs: ['vec3 Position', 'vec4 Color', 'vec3 Normal', 'float LineWidth'],
    varyings: [...FOG_DISTANCES, 'vec4 vertexColor'],
    vertex: {
      includes: ['fog', 'globals', ...PLACED],
      code: `// A little nearer than the faces that a line lies in.
vec4 clipOf(vec3 point) {
  return ProjMat * vec4((ModelViewMat * vec4(point, 1.0)).xyz * (255.0 / 256.0), 1.0);
}

// Each end comes twice, and goes to either side of the line. Normal is the line's direction.
void main() {
  vec4 here = clipOf(Position);
  vec4 onward = clipOf(Position + Normal);
  vec2 along = normalize((onward.xy / onward.w - here.xy / here.w) * ScreenSize);
  vec2 aside = vec2(abs(along.y), along.y < 0.0 ? along.x : -along.x) * LineWidth / ScreenSize;
  gl_Position = here + vec4(aside * here.w * (gl_VertexIndex % 2 == 0 ? 1.0 : -1.0), 0.0, 0.0);
  ${measure('Position')}
  vertexColor = Color;
}`,
    },
    fragment: {
      includes: ['fog', 'dynamictransforms'],
      code: `void main() {\n  ${fogged('vertexColor * ColorModulator')}\n}`,
    },
  },
  rendertype_beacon_beam: {
    inputs: BLOCK_INPUTS.slice(0, 3),
    varyings: ['vec4 vertexColor', 'vec2 texCoord0'],
    vertex: {
      includes: PLACED,
      code: `void main() {\n  ${project('Position')}\n  vertexColor = Color;\n  texCoord0 = UV0;\n}`,
    },
    fragment: {
      includes: ['fog', 'dynamictransforms'],
      code: `uniform sampler2D Sampler0;

// A beam's corners are far apart, so fog is measured for each pixel, by its depth.
void main() {
  float sphericalVertexDistance = 1.0 / gl_FragCoord.w;
  float cylindricalVertexDistance = sphericalVertexDistance;
  ${fogged('texture(Sampler0, texCoord0) * vertexColor * ColorModulator')}
}`,
    },
  },
  rendertype_entity_shadow: {
    inputs: BLOCK_INPUTS.slice(0, 3),
    varyings: ['vec4 vertexColor', 'vec2 texCoord0', ...FOG_DISTANCES],
    vertex: {
      includes: ['fog', ...PLACED],
      code: `void main() {\n  ${project('Position')}\n  ${measure('Position')}\n  vertexColor = Color;\n  texCoord0 = UV0;\n}`,
    },
    fragment: {
      includes: ['fog', 'dynamictransforms'],
      code: `uniform sampler2D Sampler0;

void main() {
  ${fogged('texture(Sampler0, texCoord0) * vertexColor * ColorModulator')}
}`,
    },
  },
  rendertype_end_portal: {
    inputs: ['vec3 Position'],
    varyings: ['vec4 texProj0', ...FOG_DISTANCES],
    vertex: {
      includes: ['fog', ...PLACED],
      code: `void main() {
  ${project('Position')}
  texProj0 = projection_from_position(gl_Position);
  ${measure('Position')}
}`,
    },
    fragment: {
      includes: ['fog', 'matrix', 'globals'],
      code: `uniform sampler2D Sampler0;
uniform sampler2D Sampler1;

// From dim teal in the depths to bright violet and green in front.
vec3 tintOf(float layer) {
  return (0.1 + layer / 50.0) * (vec3(0.4, 0.8, 0.95) + vec3(0.3, -0.2, 0.1) * sin(layer * 2.4));
}

// Sheets of stars that lie on the screen, each with its own size, turn and drift.
void main() {
  vec2 onScreen = texProj0.xy / texProj0.w;
  vec3 stars = texture(Sampler0, onScreen).rgb * tintOf(0.0);
  for (float layer = 1.0; layer <= PORTAL_LAYERS; layer++) {
    float turn = radians(mod(2.0 * layer * (4321.0 * layer + 9.0), 360.0));
    vec2 place = onScreen * (9.0 - layer / 2.0) * mat2_rotate_z(turn) + vec2(17.0 / layer, (3.0 + layer) * GameTime);
    stars += texture(Sampler1, place / 2.0 + 0.25).rgb * tintOf(layer - 1.0);
  }
  ${fogged('vec4(stars, 1.0)')}
}`,
    },
  },
};
