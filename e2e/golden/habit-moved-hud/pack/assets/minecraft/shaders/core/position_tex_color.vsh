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
  float height = round(-2 / ProjMat[1][1]);
  vec3 place = Position;
  if (place.y >= height - 23 && place.z == 0) place.y -= height - 30;
  gl_Position = ProjMat * ModelViewMat * vec4(place, 1);
  texCoord0 = UV0;
  vertexColor = Color;
}
