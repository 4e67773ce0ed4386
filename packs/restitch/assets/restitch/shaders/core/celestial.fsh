#version 300 es
precision highp float;

#include <restitch:atlas.glsl>

uniform vec3 SpriteSlot;
uniform vec2 SpriteSize;

in vec2 texel;
in vec3 ray;

out vec4 fragColor;

void main() {
  fragColor = sampleSprite(SpriteSlot, SpriteSize, texel);
  // It sets behind the horizon, even where no terrain is in view.
  fragColor.a *= smoothstep(-0.04, 0.03, normalize(ray).y);
}
