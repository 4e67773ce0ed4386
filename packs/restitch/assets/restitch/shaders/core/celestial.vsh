#version 300 es

uniform mat4 ViewProjection;
// The middle of the sun or the moon, and from there to the edges where u and v are 1.
uniform mat3 CelestialAxes;
uniform vec2 SpriteSize;

out vec2 texel;
out vec3 ray;

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  texel = corner * SpriteSize;
  ray = CelestialAxes * vec3(1.0, corner * 2.0 - 1.0);
  // Behind everything but the sky.
  gl_Position = (ViewProjection * vec4(ray, 0.0)).xyww;
}
