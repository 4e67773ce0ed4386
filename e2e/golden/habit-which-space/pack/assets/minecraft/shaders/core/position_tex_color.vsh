#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:dynamictransforms.glsl>
#include <minecraft:projection.glsl>
#include <minecraft:globals.glsl>

layout(location = 0) in vec3 Position;
layout(location = 1) in vec2 UV0;
layout(location = 2) in vec4 Color;

layout(location = 0) out vec2 texCoord0;
layout(location = 1) out vec4 vertexColor;

void main() {
  gl_Position = ProjMat * ModelViewMat * vec4(Position, 1);
  texCoord0 = UV0;
  float scale = ScreenSize.x * ProjMat[0][0] / 2;
  bool isHotbar = ProjMat[3][0] == -1 && abs(scale - 1) < 0.001 && abs(Position.x - 1 / ProjMat[0][0]) > 90;
  vertexColor = isHotbar ? vec4(1, 1, 0, 1) : Color;
}
