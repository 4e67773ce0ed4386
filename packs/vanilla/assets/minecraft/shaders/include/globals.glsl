#ifndef INCLUDED_GLOBALS
#define INCLUDED_GLOBALS

layout(std140) uniform Globals {
  ivec3 CameraBlockPos;
  float GlintAlpha;
  vec3 CameraOffset;
  float GameTime;
  vec2 ScreenSize;
  int MenuBlurRadius;
  int UseRgss;
};

#endif
