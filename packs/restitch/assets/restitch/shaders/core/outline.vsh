#version 300 es

// From the eye, in blocks.
in vec3 Position;

uniform mat4 ViewProjection;

void main() {
  // Drawn a little towards the eye, so that the block's own faces do not hide it.
  gl_Position = ViewProjection * vec4(Position * 0.996, 1.0);
}
