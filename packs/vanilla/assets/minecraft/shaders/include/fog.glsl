#ifndef INCLUDED_FOG
#define INCLUDED_FOG

layout(std140) uniform Fog {
  vec4 FogColor;
  float FogEnvironmentalStart;
  float FogEnvironmentalEnd;
  float FogRenderDistanceStart;
  float FogRenderDistanceEnd;
  float FogSkyEnd;
  float FogCloudsEnd;
};

float linear_fog_value(float away, float start, float end) {
  return away <= start ? 0.0 : away >= end ? 1.0 : (away - start) / (end - start);
}

// The air thickens on a sphere round the eye, and the world ends on a cylinder.
float total_fog_value(float sphere, float cylinder, float airStart, float airEnd, float edgeStart, float edgeEnd) {
  return max(linear_fog_value(sphere, airStart, airEnd), linear_fog_value(cylinder, edgeStart, edgeEnd));
}

vec4 apply_fog(
    vec4 color, float sphere, float cylinder, float airStart, float airEnd, float edgeStart, float edgeEnd, vec4 fog) {
  color.rgb += (fog.rgb - color.rgb) * fog.a * total_fog_value(sphere, cylinder, airStart, airEnd, edgeStart, edgeEnd);
  return color;
}

float fog_spherical_distance(vec3 fromEye) {
  return length(fromEye);
}

float fog_cylindrical_distance(vec3 fromEye) {
  return max(abs(fromEye.y), length(fromEye.xz));
}

#endif
