#version 300 es

#include <restitch:fog.glsl>
#include <restitch:light.glsl>

// In blocks, from the model's origin.
in vec3 Position;
// From 0 to 1 across the skin.
in vec2 Texel;
in vec2 Light;
// Dye, times shade.
in vec3 Color;

uniform mat4 ViewProjection;
// From the block that the eye is in to the model's origin.
uniform vec3 SectionOffset;
uniform vec3 EyeInBlock;

out vec2 uv;
out vec3 surface;
out vec3 haze;

// An item's glint is drawn by this program and the item by the terrain's, and both must land on the very same depth.
invariant gl_Position;

void main() {
  vec3 fromEye = (Position + SectionOffset) - EyeInBlock;
  vec4 fog = fogAt(fromEye);
  uv = Texel;
  surface = Color * lightColor(Light) * (1.0 - fog.a);
  haze = fog.rgb;
  gl_Position = ViewProjection * vec4(fromEye, 1.0);
}
