// White by day, dim and blue by night.
uniform vec3 SkyLightColor;

const vec3 AMBIENT_LIGHT = vec3(0.075, 0.08, 0.1);

// Sky and block light, each from 0 to 1, as a colour.
vec3 lightColor(vec2 levels) {
  vec2 strength = levels / (2.2 - 1.2 * levels);
  float flame = strength.y;
  vec3 torchLight = flame * vec3(1.35, 0.92 + 0.2 * flame, 0.5 + 0.42 * flame);
  vec3 skyLight = AMBIENT_LIGHT + SkyLightColor * strength.x * (1.0 - AMBIENT_LIGHT);
  // Torches fill what the sky leaves dark, so they add nothing at noon.
  return min(skyLight + torchLight * (1.0 - skyLight), 1.0);
}
