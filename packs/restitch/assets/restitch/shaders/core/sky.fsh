#version 300 es
precision highp float;

#include <restitch:sky.glsl>

in vec3 ray;

out vec4 fragColor;

void main() {
  fragColor = vec4(skyColor(normalize(ray)), 1.0);
}
