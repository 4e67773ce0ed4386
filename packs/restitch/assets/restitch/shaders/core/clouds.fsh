#version 300 es
precision mediump float;

in vec4 cloudColor;

out vec4 fragColor;

void main() {
  fragColor = cloudColor;
}
