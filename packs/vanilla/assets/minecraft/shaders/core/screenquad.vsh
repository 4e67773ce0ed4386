#version 330
#extension GL_ARB_separate_shader_objects : require

layout(location = 0) out vec2 texCoord;

// One triangle, twice as large as the screen.
void main() {
  texCoord = 2 * vec2(gl_VertexIndex % 2, gl_VertexIndex / 2);
  gl_Position = vec4(2 * texCoord - 1, 0, 1);
}
