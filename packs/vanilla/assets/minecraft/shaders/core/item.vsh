#version 330
#extension GL_ARB_separate_shader_objects : require

#include <minecraft:light.glsl>
#include <minecraft:fog.glsl>
#include <minecraft:dynamictransforms.glsl>
#include <minecraft:projection.glsl>
#include <minecraft:sample_lightmap.glsl>

layout(location = 0) in vec3 Position;
layout(location = 1) in vec4 Color;
layout(location = 2) in vec2 UV0;
layout(location = 3) in ivec2 UV1;
layout(location = 4) in ivec2 UV2;
layout(location = 6) in vec3 Normal;

layout(location = 0) out float sphericalVertexDistance;
layout(location = 1) out float cylindricalVertexDistance;
layout(location = 2) out vec4 vertexColor;
layout(location = 3) out vec4 lightMapColor;
layout(location = 4) out vec4 overlayColor;
layout(location = 5) out vec2 texCoord0;
#if defined(GLINT)
layout(location = 6) out vec2 texCoordGlint;
#endif

#ifndef NO_OVERLAY
uniform sampler2D Sampler1;
#endif
#ifndef EMISSIVE
uniform sampler2D Sampler2;
#endif

void main() {
  gl_Position = ProjMat * ModelViewMat * vec4(Position, 1.0);
  sphericalVertexDistance = fog_spherical_distance(Position);
  cylindricalVertexDistance = fog_cylindrical_distance(Position);
  vertexColor = minecraft_mix_light(Light0_Direction, Light1_Direction, Normal, Color);
#ifndef NO_OVERLAY
  overlayColor = texelFetch(Sampler1, UV1, 0);
#endif
#ifndef EMISSIVE
  lightMapColor = sample_lightmap(Sampler2, UV2);
#endif
  vec2 moved = (TextureMat * vec4(UV0, 0.0, 1.0)).xy;
#ifdef APPLY_TEXTURE_MATRIX
  texCoord0 = moved;
#else
  texCoord0 = UV0;
#endif
#ifdef GLINT
  texCoordGlint = moved;
#endif
}
