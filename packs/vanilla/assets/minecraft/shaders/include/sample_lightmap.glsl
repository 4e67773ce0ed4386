#ifndef INCLUDED_SAMPLE_LIGHTMAP
#define INCLUDED_SAMPLE_LIGHTMAP

// A whole light level lies in the middle of its texel.
vec4 sample_lightmap(sampler2D lightmap, ivec2 light) {
  vec2 levels = clamp(vec2(light) / 16.0, 0.0, 15.0);
  return texture(lightmap, (levels + 0.5) / 16.0);
}

#endif
