import { FOG_DISTANCES, measure, type Pair, PLACED, project } from './source.ts';

export const SKY_PAIRS: Readonly<Record<string, Pair>> = {
  sky: {
    inputs: ['vec3 Position'],
    varyings: FOG_DISTANCES,
    vertex: {
      includes: ['fog', ...PLACED],
      code: `void main() {\n  ${project('Position')}\n  ${measure('Position')}\n}`,
    },
    fragment: {
      includes: ['fog', 'dynamictransforms'],
      code: `void main() {
  fragColor = apply_fog(
    ColorModulator, sphericalVertexDistance, cylindricalVertexDistance, 0.0, FogSkyEnd, FogSkyEnd, FogSkyEnd, FogColor);
}`,
    },
  },
  clouds: {
    inputs: [],
    varyings: ['float vertexDistance', 'vec4 vertexColor'],
    vertex: {
      includes: ['fog', ...PLACED],
      code: `layout(std140) uniform CloudInfo {
  vec4 CloudColor;
  vec3 CloudOffset;
  vec3 CellSize;
};

// Three bytes a face: half its cell's x, half its z, and its side with four flags.
uniform isamplerBuffer CloudFaces;

// Sides come in pairs, the lower first: down and up, north and south, west and east.
vec3 cornerOf(int side, int corner) {
  float level = float(side % 2);
  vec2 spot = vec2(corner == 1 || corner == 2, corner >= 2);
  if (side % 2 == 0) spot = spot.yx;
  return side < 2 ? vec3(spot.y, level, spot.x) : side < 4 ? vec3(spot, level) : vec3(level, spot);
}

void main() {
  int start = gl_VertexIndex / 4 * 3;
  int code = texelFetch(CloudFaces, start + 2).r;
  ivec2 cell = 2 * ivec2(texelFetch(CloudFaces, start).r, texelFetch(CloudFaces, start + 1).r);
  cell += ivec2(code >> 7, code >> 6) & 1;
  int side = code & 7;
  bool isSeenFromInside = (code & 16) != 0;
  int corner = isSeenFromInside ? 3 - gl_VertexIndex % 4 : gl_VertexIndex % 4;
  vec3 fromEye = CloudOffset + CellSize * (vec3(cell.x, 0, cell.y) + cornerOf(side, corner));
  ${project('fromEye')}
  vertexDistance = fog_spherical_distance(fromEye);
  float shade = side == 1 || (code & 32) != 0 ? 1.0 : 0.7 + 0.1 * float(side / 2);
  vertexColor = CloudColor * vec4(vec3(shade), 1.0);
}`,
    },
    fragment: {
      includes: ['fog'],
      code: `void main() {
  fragColor = vec4(vertexColor.rgb, vertexColor.a * (1.0 - linear_fog_value(vertexDistance, 0.0, FogCloudsEnd)));
}`,
    },
  },
  lightmap: {
    inputs: [],
    varyings: ['vec2 texCoord'],
    fragment: {
      code: `layout(std140) uniform LightmapInfo {
  float SkyFactor;
  float BlockFactor;
  float NightVisionFactor;
  float DarknessScale;
  float BossOverlayWorldDarkeningFactor;
  float BrightnessFactor;
  vec3 BlockLightTint;
  vec3 SkyLightColor;
  vec3 AmbientColor;
  vec3 NightVisionColor;
};

// Block light runs along x, and sky light along y.
void main() {
  vec2 level = floor(texCoord * 16.0) / 15.0;
  vec2 strength = vec2(BlockFactor, SkyFactor) * level / (4.0 - 3.0 * level);
  // A flame's colour is purest at half its strength.
  float paleness = 0.9 * (2.0 * level.x - 1.0) * (2.0 * level.x - 1.0);
  vec3 light = strength.x * mix(BlockLightTint, vec3(1.0), paleness) + strength.y * SkyLightColor;
  light += max(AmbientColor, NightVisionFactor * NightVisionColor);
  light *= 1.0 - BossOverlayWorldDarkeningFactor * vec3(0.3, 0.4, 0.4);
  light = clamp(light - DarknessScale, 0.0, 1.0);
  // The brightness option lifts the strongest channel, and keeps the hue.
  float peak = max(max(light.r, light.g), max(light.b, 1e-6));
  float lifted = 1.0 - pow(1.0 - peak, 4.0);
  fragColor = vec4(light * mix(1.0, lifted / peak, BrightnessFactor), 1.0);
}`,
    },
  },
};
