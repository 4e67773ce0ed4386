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

uniform sampler2D Sampler2;

void main() {
  vec3 fromEye = vec3(ChunkPosition - CameraBlockPos) + CameraOffset + Position;
  gl_Position = ProjMat * ModelViewMat * vec4(fromEye, 1);
  tint = Color * sample_lightmap(Sampler2, UV2);
  uv = UV0;
}
