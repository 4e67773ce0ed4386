#ifndef INCLUDED_TERRAINGLOBALS
#define INCLUDED_TERRAINGLOBALS

layout(std140) uniform TerrainUniform {
  mat4 ModelViewMat;
  ivec2 TextureSize;
};

#endif
