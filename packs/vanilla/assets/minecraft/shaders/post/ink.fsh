#version 330
#extension GL_ARB_separate_shader_objects : require

uniform sampler2D InSampler;

layout(std140) uniform SamplerInfo { vec2 OutSize; vec2 InSize; };
layout(std140) uniform InkConfig { vec3 Paper; float Strength; };

layout(location = 0) in vec2 texCoord;
layout(location = 0) out vec4 fragColor;

void main() {
  vec3 color = texture(InSampler, texCoord).rgb;
  float edge = distance(color, texture(InSampler, texCoord + vec2(1, 0) / InSize).rgb)
    + distance(color, texture(InSampler, texCoord + vec2(0, 1) / InSize).rgb);
  fragColor = vec4(mix(Paper, color, 0.35) * (1 - smoothstep(0.1, 1, edge * Strength)), 1);
}
