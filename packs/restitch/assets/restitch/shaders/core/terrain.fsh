#version 300 es
precision highp float;

#include <restitch:atlas.glsl>

in vec2 texel;
flat in vec3 slot;
flat in vec2 slotSize;
in vec3 surfaceColor;
in vec3 fogColor;

out vec4 fragColor;

void main() {
  vec4 color = sampleSprite(slot, slotSize, texel);
#ifdef ALPHA_CUTOUT
  if (color.a < ALPHA_CUTOUT) discard;
#endif
#ifndef TRANSLUCENT
  color.a = 1.0;
#endif
  fragColor = vec4(color.rgb * surfaceColor + fogColor, color.a);
}
