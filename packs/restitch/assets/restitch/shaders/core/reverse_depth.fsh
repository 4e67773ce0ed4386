#version 300 es
precision highp float;

uniform highp sampler2D Depth;

out vec4 fragColor;

void main() {
  gl_FragDepth = 1.0 - texelFetch(Depth, ivec2(gl_FragCoord.xy), 0).r;
  fragColor = vec4(gl_FragDepth);
}
