#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:dynamictransforms.glsl>
#include <minecraft:projection.glsl>

layout(location = 0) in vec3 Position;
layout(location = 1) in vec4 Color;
layout(location = 2) in vec2 UV0;

layout(location = 0) out vec4 tint;
layout(location = 1) out vec2 uv;

uniform sampler2D Sampler0;

void main() {
  gl_Position = ProjMat * ModelViewMat * vec4(Position, 1);
  uv = UV0;
  tint = Color * (textureSize(Sampler0, 0) == ivec2(256) ? vec4(1, 0.5, 0, 1) : vec4(1));
}
