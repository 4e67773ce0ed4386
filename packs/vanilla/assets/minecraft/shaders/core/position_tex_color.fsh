#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:dynamictransforms.glsl>

layout(location = 0) in vec2 texCoord0;
layout(location = 1) in vec4 vertexColor;

layout(location = 0) out vec4 fragColor;

uniform sampler2D Sampler0;

void main() {
  fragColor = texture(Sampler0, texCoord0) * vertexColor * ColorModulator;
  if (fragColor.a == 0.0) discard;
}
