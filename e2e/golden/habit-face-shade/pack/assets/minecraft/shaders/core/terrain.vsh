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
  int shade = int(round(Color.r * 255));
  bool isOverworld = int(round(texelFetch(Sampler2, ivec2(0), 0).r * 255)) == 24;
  tint = vec4(shade == 255 || shade == 127, shade == 204 || shade == 127, shade == 153, 1);
  if (!isOverworld) tint.rgb = vec3(0);
  uv = UV0;
}
