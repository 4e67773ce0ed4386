#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:fog.glsl>
#include <minecraft:globals.glsl>
#include <minecraft:texture_sampling.glsl>
#include <minecraft:terrainglobals.glsl>

layout(location = 0) in float sphericalVertexDistance;
layout(location = 1) in float cylindricalVertexDistance;
layout(location = 2) in vec4 vertexColor;
layout(location = 3) in vec2 texCoord0;
layout(location = 4) in float chunkVisibility;

layout(location = 0) out vec4 fragColor;

uniform sampler2D Sampler0;

void main() {
  vec2 texel = 1.0 / vec2(TextureSize);
  vec4 color = vertexColor;
  if (UseRgss == 0) color *= sampleNearest(Sampler0, texCoord0, texel);
  else color *= sampleRGSS(Sampler0, texCoord0, texel);
#ifdef ALPHA_CUTOUT
  if (color.a < ALPHA_CUTOUT) discard;
#endif
  color.rgb = mix(FogColor.rgb, color.rgb, chunkVisibility);
  fragColor = apply_fog(color, sphericalVertexDistance, cylindricalVertexDistance,
    FogEnvironmentalStart, FogEnvironmentalEnd, FogRenderDistanceStart, FogRenderDistanceEnd, FogColor);
}
