#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:fog.glsl>
#include <minecraft:globals.glsl>
#include <minecraft:dynamictransforms.glsl>

layout(location = 0) in float sphericalVertexDistance;
layout(location = 1) in float cylindricalVertexDistance;
layout(location = 2) in vec2 texCoord0;

layout(location = 0) out vec4 fragColor;

uniform sampler2D Sampler0;

void main() {
  fragColor = texture(Sampler0, texCoord0) * ColorModulator;
  if (fragColor.a < 0.1) discard;
  fragColor.rgb *= GlintAlpha * (1.0 - total_fog_value(sphericalVertexDistance, cylindricalVertexDistance,
    FogEnvironmentalStart, FogEnvironmentalEnd, FogRenderDistanceStart, FogRenderDistanceEnd));
}
