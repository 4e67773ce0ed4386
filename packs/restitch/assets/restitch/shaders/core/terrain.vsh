#version 300 es

#include <restitch:fog.glsl>
#include <restitch:light.glsl>

// In blocks, from the section's corner.
in vec3 Position;
// A point inside the sprite, in its pixels.
in vec2 Texel;
// The sprite's corner in the atlas and its page, then its size.
in vec3 Slot;
in vec2 SlotSize;
// Sky and block light, from 0 to 1.
in vec2 Light;
// Tint, times shade, times ambient occlusion.
in vec3 Color;

uniform mat4 ViewProjection;
// From the block that the eye is in to the section's corner. Whole numbers, so sections meet without a crack.
uniform vec3 SectionOffset;
uniform vec3 EyeInBlock;

out vec2 texel;
flat out vec3 slot;
flat out vec2 slotSize;
out vec3 surfaceColor;
out vec3 fogColor;

// An overlay is drawn by another program than the face below it, and must land on the very same depth.
invariant gl_Position;

void main() {
  vec3 offset = (Position + SectionOffset) - EyeInBlock;
  gl_Position = ViewProjection * vec4(offset, 1.0);

  vec4 fog = fogAt(offset);
  texel = Texel;
  slot = Slot;
  slotSize = SlotSize;
  surfaceColor = Color * lightColor(Light) * (1.0 - fog.a);
  fogColor = fog.rgb;
}
