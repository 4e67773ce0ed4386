#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:fog.glsl>
#include <minecraft:globals.glsl>
#include <minecraft:dynamictransforms.glsl>
#include <minecraft:projection.glsl>

layout(location = 0) in vec3 Position;
layout(location = 1) in vec4 Color;
layout(location = 2) in vec3 Normal;
layout(location = 3) in float LineWidth;

layout(location = 0) out float sphericalVertexDistance;
layout(location = 1) out float cylindricalVertexDistance;
layout(location = 2) out vec4 vertexColor;

// A little nearer than the faces that a line lies in.
vec4 clipOf(vec3 point) {
  return ProjMat * vec4((ModelViewMat * vec4(point, 1.0)).xyz * (255.0 / 256.0), 1.0);
}

// Each end comes twice, and goes to either side of the line. Normal is the line's direction.
void main() {
  vec4 here = clipOf(Position);
  vec4 onward = clipOf(Position + Normal);
  vec2 along = normalize((onward.xy / onward.w - here.xy / here.w) * ScreenSize);
  vec2 aside = vec2(abs(along.y), along.y < 0.0 ? along.x : -along.x) * LineWidth / ScreenSize;
  gl_Position = here + vec4(aside * here.w * (gl_VertexIndex % 2 == 0 ? 1.0 : -1.0), 0.0, 0.0);
  sphericalVertexDistance = fog_spherical_distance(Position);
  cylindricalVertexDistance = fog_cylindrical_distance(Position);
  vertexColor = Color;
}
