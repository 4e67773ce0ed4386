#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:fog.glsl>
#include <minecraft:dynamictransforms.glsl>

layout(location = 0) in vec4 vertexColor;
layout(location = 1) in vec2 texCoord0;

layout(location = 0) out vec4 fragColor;

uniform sampler2D Sampler0;

// A beam's corners are far apart, so fog is measured for each pixel, by its depth.
void main() {
  float sphericalVertexDistance = 1.0 / gl_FragCoord.w;
  float cylindricalVertexDistance = sphericalVertexDistance;
  fragColor = apply_fog(texture(Sampler0, texCoord0) * vertexColor * ColorModulator, sphericalVertexDistance, cylindricalVertexDistance,
    FogEnvironmentalStart, FogEnvironmentalEnd, FogRenderDistanceStart, FogRenderDistanceEnd, FogColor);
}
