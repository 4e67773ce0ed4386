#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:fog.glsl>
#include <minecraft:matrix.glsl>
#include <minecraft:globals.glsl>

layout(location = 0) in vec4 texProj0;
layout(location = 1) in float sphericalVertexDistance;
layout(location = 2) in float cylindricalVertexDistance;

layout(location = 0) out vec4 fragColor;

uniform sampler2D Sampler0;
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
  fragColor = apply_fog(vec4(stars, 1.0), sphericalVertexDistance, cylindricalVertexDistance,
    FogEnvironmentalStart, FogEnvironmentalEnd, FogRenderDistanceStart, FogRenderDistanceEnd, FogColor);
}
