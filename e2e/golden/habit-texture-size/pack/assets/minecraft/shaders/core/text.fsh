#version 330
#extension GL_ARB_separate_shader_objects : require

layout(location = 0) in vec4 tint;
layout(location = 1) in vec2 uv;

layout(location = 0) out vec4 fragColor;

uniform sampler2D Sampler0;

void main() {
  fragColor = tint * texture(Sampler0, uv);
  if (fragColor.a < 0.1) discard;
}
