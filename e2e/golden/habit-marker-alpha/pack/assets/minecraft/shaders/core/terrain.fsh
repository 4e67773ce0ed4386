#version 330
#extension GL_ARB_separate_shader_objects : require

layout(location = 0) in vec4 tint;
layout(location = 1) in vec2 uv;

layout(location = 0) out vec4 fragColor;

uniform sampler2D Sampler0;

void main() {
  vec4 texel = texelFetch(Sampler0, ivec2(uv * textureSize(Sampler0, 0)), 0);
  int marker = int(round(texel.a * 255));
  fragColor = vec4(marker == 252 || marker == 1 ? texel.rgb : texel.rgb * tint.rgb, 1);
}
