#version 330
#extension GL_ARB_separate_shader_objects : require

uniform sampler2D InSampler;

layout(std140) uniform SamplerInfo { vec2 OutSize; vec2 InSize; };
layout(std140) uniform HandheldConfig { vec3 Dark; vec3 Light; int Tones; int CellSize; };

layout(location = 0) in vec2 texCoord;
layout(location = 0) out vec4 fragColor;

void main() {
  ivec2 cell = ivec2(texCoord * InSize) / CellSize;
  float brightness = dot(texelFetch(InSampler, cell * CellSize, 0).rgb, vec3(0.25, 0.65, 0.1));
  // A two by two pattern stands in for the tones between.
  float threshold = ((2 * cell.x + 3 * (cell.y % 2)) % 4 + 0.5) / 4;
  fragColor = vec4(mix(Dark, Light, floor(brightness * (Tones - 1) + threshold) / (Tones - 1)), 1);
}
