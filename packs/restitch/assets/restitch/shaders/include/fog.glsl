#include <restitch:sky.glsl>

// Where fog begins and where it is complete, in blocks.
uniform vec2 FogRange;

// The fog's colour times its amount, and the amount, at an offset from the eye.
vec4 fogAt(vec3 offset) {
  // A cylinder, so that the ground stays clear from high above.
  float reach = max(length(offset.xz), abs(offset.y) * 0.5);
  float amount = smoothstep(FogRange.x, FogRange.y, reach);
  return vec4(skyColor(offset * inversesqrt(dot(offset, offset) + 1e-6)) * amount, amount);
}
