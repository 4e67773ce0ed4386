#version 330
#extension GL_ARB_separate_shader_objects : require

layout(location = 0) in vec3 texCoord0;

layout(location = 0) out vec4 fragColor;

uniform samplerCube Sampler0;

void main() {
  fragColor = texture(Sampler0, texCoord0);
}
