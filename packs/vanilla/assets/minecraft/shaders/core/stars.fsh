#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:dynamictransforms.glsl>

layout(location = 0) out vec4 fragColor;

void main() {
  fragColor = ColorModulator;
  if (fragColor.a == 0.0) discard;
}
