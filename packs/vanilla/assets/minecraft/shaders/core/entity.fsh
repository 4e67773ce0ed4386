#version 330
#extension GL_ARB_separate_shader_objects : require

#ifdef GLINT
#include <minecraft:globals.glsl>
#endif
#include <minecraft:fog.glsl>
#include <minecraft:dynamictransforms.glsl>

layout(location = 0) in float sphericalVertexDistance;
layout(location = 1) in float cylindricalVertexDistance;
layout(location = 2) in vec4 vertexColor;
#if defined(PER_FACE_LIGHTING)
layout(location = 3) in vec4 frontColor;
#endif
#if !defined(EMISSIVE)
layout(location = 4) in vec4 lightMapColor;
#endif
#if !defined(NO_OVERLAY)
layout(location = 5) in vec4 overlayColor;
#endif
layout(location = 6) in vec2 texCoord0;
#if defined(GLINT)
layout(location = 7) in vec2 texCoordGlint;
#endif

layout(location = 0) out vec4 fragColor;

uniform sampler2D Sampler0;
#ifdef GLINT
uniform sampler2D GlintSampler;
#endif

void main() {
  vec4 color = texture(Sampler0, texCoord0);
#ifdef ALPHA_CUTOUT
  if (color.a < ALPHA_CUTOUT) discard;
#endif
#ifdef PER_FACE_LIGHTING
  color *= ColorModulator * (gl_FrontFacing ? frontColor : vertexColor);
#else
  color *= ColorModulator * vertexColor;
#endif
#ifndef NO_OVERLAY
  color.rgb += (overlayColor.rgb - color.rgb) * (1.0 - overlayColor.a);
#endif
#ifndef EMISSIVE
  color *= lightMapColor;
#endif
#ifdef GLINT
  vec3 shine = texture(GlintSampler, texCoordGlint).rgb * GlintAlpha;
  color = vec4(color.rgb + shine * shine, max(color.a, GlintAlpha));
#endif
  fragColor = apply_fog(color, sphericalVertexDistance, cylindricalVertexDistance,
    FogEnvironmentalStart, FogEnvironmentalEnd, FogRenderDistanceStart, FogRenderDistanceEnd, FogColor);
}
