#ifndef INCLUDED_LIGHT
#define INCLUDED_LIGHT

#define MINECRAFT_AMBIENT_LIGHT 0.4
#define MINECRAFT_LIGHT_POWER 0.6

layout(std140) uniform Lighting {
  vec3 Light0_Direction;
  vec3 Light1_Direction;
};

// How squarely each lamp meets a face. Negative from behind.
vec2 minecraft_compute_light(vec3 first, vec3 second, vec3 normal) {
  return normal * mat2x3(first, second);
}

vec4 minecraft_mix_light_separate(vec2 lamps, vec4 color) {
  color.rgb *= min(MINECRAFT_AMBIENT_LIGHT + dot(max(lamps, 0.0), vec2(MINECRAFT_LIGHT_POWER)), 1.0);
  return color;
}

vec4 minecraft_mix_light(vec3 first, vec3 second, vec3 normal, vec4 color) {
  return minecraft_mix_light_separate(minecraft_compute_light(first, second, normal), color);
}

#endif
