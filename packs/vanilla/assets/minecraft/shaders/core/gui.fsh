#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:dynamictransforms.glsl>

layout(location = 0) in vec4 vertexColor;

layout(location = 0) out vec4 fragColor;

void main() {
  fragColor = vertexColor * ColorModulator;
  if (fragColor.a == 0.0) discard;
}
