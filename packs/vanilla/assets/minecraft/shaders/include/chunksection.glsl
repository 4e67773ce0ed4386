#ifndef INCLUDED_CHUNKSECTION
#define INCLUDED_CHUNKSECTION

layout(std140) uniform ChunkSection {
  ivec3 ChunkPosition;
  float ChunkVisibility;
};

#endif
