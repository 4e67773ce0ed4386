#version 300 es
precision highp float;

uniform sampler2D Skin;
// 0 for a skin that blends, and 1 for one that does not.
uniform float LeastAlpha;

in vec2 uv;
in vec3 surface;
in vec3 haze;

out vec4 fragColor;

void main() {
  vec4 color = texture(Skin, uv);
  if (color.a < 0.1) discard;
  fragColor = vec4(color.rgb * surface + haze, max(color.a, LeastAlpha));
}
