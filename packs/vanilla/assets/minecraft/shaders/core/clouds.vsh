#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:fog.glsl>
#include <minecraft:dynamictransforms.glsl>
#include <minecraft:projection.glsl>

layout(location = 0) out float vertexDistance;
layout(location = 1) out vec4 vertexColor;

layout(std140) uniform CloudInfo {
  vec4 CloudColor;
  vec3 CloudOffset;
  vec3 CellSize;
};

// Three bytes a face: half its cell's x, half its z, and its side with four flags.
uniform isamplerBuffer CloudFaces;

// Sides come in pairs, the lower first: down and up, north and south, west and east.
vec3 cornerOf(int side, int corner) {
  float level = float(side % 2);
  vec2 spot = vec2(corner == 1 || corner == 2, corner >= 2);
  if (side % 2 == 0) spot = spot.yx;
  return side < 2 ? vec3(spot.y, level, spot.x) : side < 4 ? vec3(spot, level) : vec3(level, spot);
}

void main() {
  int start = gl_VertexIndex / 4 * 3;
  int code = texelFetch(CloudFaces, start + 2).r;
  ivec2 cell = 2 * ivec2(texelFetch(CloudFaces, start).r, texelFetch(CloudFaces, start + 1).r);
  cell += ivec2(code >> 7, code >> 6) & 1;
  int side = code & 7;
  bool isSeenFromInside = (code & 16) != 0;
  int corner = isSeenFromInside ? 3 - gl_VertexIndex % 4 : gl_VertexIndex % 4;
  vec3 fromEye = CloudOffset + CellSize * (vec3(cell.x, 0, cell.y) + cornerOf(side, corner));
  gl_Position = ProjMat * ModelViewMat * vec4(fromEye, 1.0);
  vertexDistance = fog_spherical_distance(fromEye);
  float shade = side == 1 || (code & 32) != 0 ? 1.0 : 0.7 + 0.1 * float(side / 2);
  vertexColor = CloudColor * vec4(vec3(shade), 1.0);
}
