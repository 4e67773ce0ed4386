#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:dynamictransforms.glsl>
#include <minecraft:projection.glsl>

layout(location = 0) in vec3 Position;
layout(location = 2) in vec2 UV0;

layout(location = 0) out vec4 tint;
layout(location = 1) out vec2 uv;

void main() {
  gl_Position = ProjMat * ModelViewMat * vec4(Position, 1);
  uv = UV0;
  bool isGui = ProjMat[2][3] == 0;
  bool isHand = abs(ProjMat[3][2] - 0.10005) < 0.00001;
  tint = isGui ? vec4(0.2, 0.3, 1, 1) : isHand ? vec4(0.2, 1, 0.2, 1) : vec4(1, 0.2, 0.2, 1);
}
