#ifndef INCLUDED_PROJECTION
#define INCLUDED_PROJECTION

layout(std140) uniform Projection {
  mat4 ProjMat;
};

// For textureProj: the place on the screen, from 0 to 1.
vec4 projection_from_position(vec4 clip) {
  return vec4((clip.xy + clip.w) / 2.0, clip.zw);
}

#endif
