#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:dynamictransforms.glsl>
#include <minecraft:projection.glsl>

layout(location = 0) in vec3 Position;
layout(location = 1) in vec4 Color;
layout(location = 2) in vec2 UV0;

layout(location = 0) out vec4 tint;
layout(location = 1) out vec2 uv;

const ivec3 TRIGGER = ivec3(0x4e, 0xbb, 0x24);

void main() {
  ivec3 bytes = ivec3(round(Color.rgb * 255));
  bool isShadow = bytes == TRIGGER / 4;
  vec3 place = Position;
  tint = Color;
  if (bytes == TRIGGER || isShadow) {
    place.y += 8 * sin(place.x / 12) - 10;
    tint.rgb = isShadow ? vec3(0.6, 0, 0) : vec3(1);
  }
  gl_Position = ProjMat * ModelViewMat * vec4(place, 1);
  uv = UV0;
}
