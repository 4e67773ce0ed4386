const block = (name: string, ...members: string[]): string =>
  `layout(std140) uniform ${name} {\n${members.map((member) => `  ${member};\n`).join('')}};`;

const FOG_RANGES = ['Environmental', 'RenderDistance'].flatMap((range) => [`${range}Start`, `${range}End`]);

/** By their names in `shaders/include`. */
export const INCLUDES: Readonly<Record<string, string>> = {
  globals: block(
    'Globals',
    'ivec3 CameraBlockPos',
    'float GlintAlpha',
    'vec3 CameraOffset',
    'float GameTime',
    'vec2 ScreenSize',
    'int MenuBlurRadius',
    'int UseRgss',
  ),
  dynamictransforms: block(
    'DynamicTransforms',
    'mat4 ModelViewMat',
    'mat4 TextureMat',
    'vec4 ColorModulator',
    'vec3 ModelOffset',
  ),
  chunksection: block('ChunkSection', 'ivec3 ChunkPosition', 'float ChunkVisibility'),
  terrainglobals: block('TerrainUniform', 'mat4 ModelViewMat', 'ivec2 TextureSize'),

  projection: `${block('Projection', 'mat4 ProjMat')}

// For textureProj: the place on the screen, from 0 to 1.
vec4 projection_from_position(vec4 clip) {
  return vec4((clip.xy + clip.w) / 2.0, clip.zw);
}`,

  matrix: `mat2 mat2_rotate_z(float angle) {
  vec2 turn = vec2(cos(angle), -sin(angle));
  return mat2(turn, -turn.y, turn.x);
}`,

  fog: `${block('Fog', 'vec4 FogColor', ...[...FOG_RANGES, 'SkyEnd', 'CloudsEnd'].map((name) => `float Fog${name}`))}

float linear_fog_value(float away, float start, float end) {
  return away <= start ? 0.0 : away >= end ? 1.0 : (away - start) / (end - start);
}

// The air thickens on a sphere round the eye, and the world ends on a cylinder.
float total_fog_value(float sphere, float cylinder, float airStart, float airEnd, float edgeStart, float edgeEnd) {
  return max(linear_fog_value(sphere, airStart, airEnd), linear_fog_value(cylinder, edgeStart, edgeEnd));
}

vec4 apply_fog(
    vec4 color, float sphere, float cylinder, float airStart, float airEnd, float edgeStart, float edgeEnd, vec4 fog) {
  color.rgb += (fog.rgb - color.rgb) * fog.a * total_fog_value(sphere, cylinder, airStart, airEnd, edgeStart, edgeEnd);
  return color;
}

float fog_spherical_distance(vec3 fromEye) {
  return length(fromEye);
}

float fog_cylindrical_distance(vec3 fromEye) {
  return max(abs(fromEye.y), length(fromEye.xz));
}`,

  light: `#define MINECRAFT_AMBIENT_LIGHT 0.4
#define MINECRAFT_LIGHT_POWER 0.6

${block('Lighting', 'vec3 Light0_Direction', 'vec3 Light1_Direction')}

// How squarely each lamp meets a face. Negative from behind.
vec2 minecraft_compute_light(vec3 first, vec3 second, vec3 normal) {
  return normal * mat2x3(first, second);
}

vec4 minecraft_mix_light_separate(vec2 lamps, vec4 color) {
  color.rgb *= min(MINECRAFT_AMBIENT_LIGHT + dot(max(lamps, 0.0), vec2(MINECRAFT_LIGHT_POWER)), 1.0);
  return color;
}

vec4 minecraft_mix_light(vec3 first, vec3 second, vec3 normal, vec4 color) {
  return minecraft_mix_light_separate(minecraft_compute_light(first, second, normal), color);
}`,

  sample_lightmap: `// A whole light level lies in the middle of its texel.
vec4 sample_lightmap(sampler2D lightmap, ivec2 light) {
  vec2 levels = clamp(vec2(light) / 16.0, 0.0, 15.0);
  return texture(lightmap, (levels + 0.5) / 16.0);
}`,

  texture_sampling: `// The atlas is read with a linear filter. Squeezing the step between two texels into one pixel of the screen gives
// square texels with smooth edges. 'footprint' is a pixel's size in UV.
vec4 sampleNearest(sampler2D atlas, vec2 uv, vec2 texel, vec2 across, vec2 down, vec2 footprint) {
  vec2 seam = round(uv / texel) * texel;
  return textureGrad(atlas, seam + clamp((uv - seam) / footprint, -0.5, 0.5) * texel, across, down);
}

vec4 sampleNearest(sampler2D atlas, vec2 uv, vec2 texel) {
  vec2 across = dFdx(uv);
  vec2 down = dFdy(uv);
  return sampleNearest(atlas, uv, texel, across, down, max(sqrt(across * across + down * down), 1e-9));
}

// Far off, four samples on a turned grid, each from a sharper mip, keep a slanting floor from blurring.
vec4 sampleRGSS(sampler2D atlas, vec2 uv, vec2 texel) {
  vec2 across = dFdx(uv);
  vec2 down = dFdy(uv);
  vec4 sum = vec4(0.0);
  vec2 spot = vec2(0.125, 0.375);
  for (int corner = 0; corner < 4; corner++) {
    sum += textureGrad(atlas, uv + spot.x * across + spot.y * down, across / 2.0, down / 2.0);
    spot = vec2(spot.y, -spot.x);
  }
  float texelsToAPixel = max(length(across / texel), length(down / texel));
  return mix(sampleNearest(atlas, uv, texel), sum / 4.0, smoothstep(1.0, 2.0, texelsToAPixel));
}`,

  oit: '// Translucent faces are drawn sorted, so OIT is never defined, and this file has nothing to add.',
};
