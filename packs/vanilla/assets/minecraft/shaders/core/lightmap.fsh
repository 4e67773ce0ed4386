#version 330
#extension GL_ARB_separate_shader_objects : require

layout(location = 0) in vec2 texCoord;

layout(location = 0) out vec4 fragColor;

layout(std140) uniform LightmapInfo {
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
}
