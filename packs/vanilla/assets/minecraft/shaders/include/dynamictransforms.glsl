#ifndef INCLUDED_DYNAMICTRANSFORMS
#define INCLUDED_DYNAMICTRANSFORMS

layout(std140) uniform DynamicTransforms {
  mat4 ModelViewMat;
  mat4 TextureMat;
  vec4 ColorModulator;
  vec3 ModelOffset;
};

#endif
