#version 300 es

#include <restitch:sky.glsl>

// In blocks from the corner of the cell that the eye is in, and the face's shade.
in vec4 Corner;

uniform mat4 ViewProjection;
// From the eye to that corner.
uniform vec3 CloudOffset;
// Where the clouds have faded out, in blocks.
uniform float CloudReach;
uniform vec3 SkyLightColor;

out vec4 cloudColor;

void main() {
  vec3 offset = Corner.xyz + CloudOffset;
  gl_Position = ViewProjection * vec4(offset, 1.0);

  float sunward = 0.5 + 0.5 * dot(normalize(offset), SunDirection);
  vec3 lit = SkyLightColor * (0.45 + 0.55 * SkyLightColor.g) * Corner.w + GlowColor * (0.15 + 0.4 * sunward);
  cloudColor = vec4(lit, 0.8 * (1.0 - smoothstep(0.45 * CloudReach, CloudReach, length(offset.xz))));
}
