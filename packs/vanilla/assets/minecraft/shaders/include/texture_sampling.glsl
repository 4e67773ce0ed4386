#ifndef INCLUDED_TEXTURE_SAMPLING
#define INCLUDED_TEXTURE_SAMPLING

// The atlas is read with a linear filter. Squeezing the step between two texels into one pixel of the screen gives
// square texels with smooth edges. 'footprint' is a pixel's size in UV.
vec4 sampleNearest(sampler2D atlas, vec2 uv, vec2 texel, vec2 across, vec2 down, vec2 footprint) {
  vec2 seam = round(uv / texel) * texel;
  return textureGrad(atlas, seam + clamp((uv - seam) / footprint, -0.5, 0.5) * texel, across, down);
}

vec4 sampleNearest(sampler2D atlas, vec2 uv, vec2 texel) {
  vec2 across = dFdx(uv);
  vec2 down = dFdy(uv);
  return sampleNearest(atlas, uv, texel, across, down, max(sqrt(across * across + down * down), 1e-9));
}

// Far off, four samples on a turned grid, each from a sharper mip, keep a slanting floor from blurring.
vec4 sampleRGSS(sampler2D atlas, vec2 uv, vec2 texel) {
  vec2 across = dFdx(uv);
  vec2 down = dFdy(uv);
  vec4 sum = vec4(0.0);
  vec2 spot = vec2(0.125, 0.375);
  for (int corner = 0; corner < 4; corner++) {
    sum += textureGrad(atlas, uv + spot.x * across + spot.y * down, across / 2.0, down / 2.0);
    spot = vec2(spot.y, -spot.x);
  }
  float texelsToAPixel = max(length(across / texel), length(down / texel));
  return mix(sampleNearest(atlas, uv, texel), sum / 4.0, smoothstep(1.0, 2.0, texelsToAPixel));
}

#endif
