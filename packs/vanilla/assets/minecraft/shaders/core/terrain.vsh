#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:fog.glsl>
#include <minecraft:globals.glsl>
#include <minecraft:projection.glsl>
#include <minecraft:sample_lightmap.glsl>
#include <minecraft:terrainglobals.glsl>
#include <minecraft:chunksection.glsl>

layout(location = 0) in vec3 Position;
layout(location = 1) in vec4 Color;
layout(location = 2) in vec2 UV0;
layout(location = 3) in ivec2 UV2;

layout(location = 0) out float sphericalVertexDistance;
layout(location = 1) out float cylindricalVertexDistance;
layout(location = 2) out vec4 vertexColor;
layout(location = 3) out vec2 texCoord0;
layout(location = 4) out float chunkVisibility;

uniform sampler2D Sampler2;

void main() {
  vec3 fromEye = vec3(ChunkPosition - CameraBlockPos) + CameraOffset + Position;
  gl_Position = ProjMat * ModelViewMat * vec4(fromEye, 1.0);
  sphericalVertexDistance = fog_spherical_distance(fromEye);
  cylindricalVertexDistance = fog_cylindrical_distance(fromEye);
  vertexColor = Color * sample_lightmap(Sampler2, UV2);
  texCoord0 = UV0;
  chunkVisibility = ChunkVisibility;
}
