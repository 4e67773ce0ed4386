// The colour of the sky in any direction. Terrain fades into it, so that the world has no visible edge.

uniform vec3 ZenithColor;
uniform vec3 HorizonColor;
// Black except around sunrise and sunset.
uniform vec3 GlowColor;
uniform vec3 SunDirection;

vec3 skyColor(vec3 direction) {
  float low = 1.0 - clamp(direction.y, 0.0, 1.0);
  float haze = low * low * (0.4 + 0.6 * low);
  float sunward = 0.5 + 0.5 * dot(direction, SunDirection);
  float glow = sunward * sunward * sunward * haze;
  vec3 color = mix(ZenithColor, HorizonColor, haze);
  // The glow takes the place of the blue: added to it, orange would turn white.
  return color * (1.0 - glow * GlowColor.r) + GlowColor * glow;
}
