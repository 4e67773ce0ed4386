#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:corners.glsl>
#include <minecraft:globals.glsl>
#include <minecraft:projection.glsl>
#include <minecraft:terrainglobals.glsl>
#include <minecraft:chunksection.glsl>

layout(location = 0) in vec3 Position;

layout(location = 0) out vec4 tint;

void main() {
  vec3 fromEye = vec3(ChunkPosition - CameraBlockPos) + CameraOffset + Position;
  gl_Position = ProjMat * ModelViewMat * vec4(fromEye, 1);
  tint = cornerColor();
}
