#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:globals.glsl>

uniform sampler2D InSampler;

layout(std140) uniform SamplerInfo { vec2 OutSize; vec2 InSize; };
layout(std140) uniform BlurConfig { vec2 BlurDir; float Radius; };

layout(location = 0) in vec2 texCoord;
layout(location = 0) out vec4 fragColor;

void main() {
  int reach = Radius < 0.5 ? MenuBlurRadius : int(Radius + 0.5);
  vec4 sum = vec4(0);
  for (int at = -reach; at <= reach; at++) sum += texture(InSampler, texCoord + at * BlurDir / InSize);
  fragColor = sum / (2 * reach + 1);
}
