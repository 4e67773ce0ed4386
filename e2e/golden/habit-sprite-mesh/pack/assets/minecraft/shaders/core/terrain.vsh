#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:globals.glsl>
#include <minecraft:projection.glsl>
#include <minecraft:sample_lightmap.glsl>
#include <minecraft:terrainglobals.glsl>
#include <minecraft:chunksection.glsl>

layout(location = 0) in vec3 Position;
layout(location = 1) in vec4 Color;
layout(location = 2) in vec2 UV0;
layout(location = 3) in ivec2 UV2;

layout(location = 0) out vec4 tint;
layout(location = 1) out vec2 uv;

uniform sampler2D Sampler0;

// Each tiny face points at a marker texel that holds its number. The rows below hold corners and colours.
void main() {
  vec3 fromEye = vec3(ChunkPosition - CameraBlockPos) + CameraOffset + Position;
  ivec2 at = ivec2(UV0 * textureSize(Sampler0, 0));
  ivec3 marker = ivec3(round(texelFetch(Sampler0, at, 0).rgb * 255));
  tint = Color;
  uv = UV0;
  if (marker.rg == ivec2(12, 34)) {
    int face = marker.b;
    fromEye += 1.5 * texelFetch(Sampler0, at + ivec2(3 * face + gl_VertexIndex % 4, 1), 0).rgb;
    tint = vec4(1);
    uv.y += 2.0 / textureSize(Sampler0, 0).y;
  }
  gl_Position = ProjMat * ModelViewMat * vec4(fromEye, 1);
}
