#version 300 es

uniform mat4 InverseViewProjection;

out vec3 ray;

void main() {
  // One triangle that covers the screen, behind everything.
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  gl_Position = vec4(corner, 1.0, 1.0);
  ray = (InverseViewProjection * vec4(corner, 0.0, 1.0)).xyz;
}
