#version 300 es
precision highp float;

in vec4 starColor;

out vec4 fragColor;

void main() {
  fragColor = starColor;
}
