// White by day, dim and blue by night.
uniform vec3 SkyLightColor;

const vec3 AMBIENT_LIGHT = vec3(0.075, 0.08, 0.1);

// Sky and block light, each from 0 to 1, as a colour.
vec3 lightColor(vec2 levels) {
  float daylight = levels.x / (2.0 - levels.x);
  float flame = levels.y / (1.6 - 0.6 * levels.y);
  vec3 torchLight = flame * vec3(1.45, 0.9 + 0.25 * flame, 0.38 + 0.5 * flame);
  vec3 skyLight = AMBIENT_LIGHT + SkyLightColor * daylight * (1.0 - AMBIENT_LIGHT);
  // Torches fill what the sky leaves dark, so they add nothing at noon.
  return min(skyLight + torchLight * (1.0 - skyLight), 1.0);
}
