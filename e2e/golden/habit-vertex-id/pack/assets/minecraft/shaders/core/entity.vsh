#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:corners.glsl>
#include <minecraft:dynamictransforms.glsl>
#include <minecraft:projection.glsl>

layout(location = 0) in vec3 Position;

layout(location = 0) out vec4 tint;

void main() {
  gl_Position = ProjMat * ModelViewMat * vec4(Position, 1);
  tint = cornerColor();
  if (gl_VertexIndex / 24 % 2 == 1) tint.rgb /= 2;
}
