#version 330
#extension GL_ARB_separate_shader_objects : require

#if !defined(IS_GUI) && !defined(IS_SEE_THROUGH)
#include <minecraft:fog.glsl>
#endif
#include <minecraft:dynamictransforms.glsl>

#if !defined(IS_GUI) && !defined(IS_SEE_THROUGH)
layout(location = 0) in float sphericalVertexDistance;
#endif
#if !defined(IS_GUI) && !defined(IS_SEE_THROUGH)
layout(location = 1) in float cylindricalVertexDistance;
#endif
layout(location = 2) in vec4 vertexColor;
layout(location = 3) in vec2 texCoord0;

layout(location = 0) out vec4 fragColor;

uniform sampler2D Sampler0;

void main() {
  vec4 ink = texture(Sampler0, texCoord0);
#ifdef IS_GRAYSCALE
  ink = vec4(ink.r);
#endif
  fragColor = ink * vertexColor * ColorModulator;
  if (fragColor.a < 0.1) discard;
#if !defined(IS_GUI) && !defined(IS_SEE_THROUGH)
  fragColor = apply_fog(fragColor, sphericalVertexDistance, cylindricalVertexDistance,
    FogEnvironmentalStart, FogEnvironmentalEnd, FogRenderDistanceStart, FogRenderDistanceEnd, FogColor);
#endif
}
