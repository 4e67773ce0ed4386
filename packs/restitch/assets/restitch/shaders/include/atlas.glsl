uniform mediump sampler2DArray Atlas;
// One over the size of an atlas page.
uniform vec2 AtlasScale;

// `slot` is a sprite's corner and page, and `texel` a point inside the sprite.
vec4 sampleSprite(vec3 slot, vec2 texel) {
  // On a grid of 1/64 texel the sum is exact, so the picture does not depend on where the atlas put the sprite.
  vec2 snapped = (floor(texel * 64.0) + 0.5) / 64.0;
  return texture(Atlas, vec3((slot.xy + snapped) * AtlasScale, slot.z));
}
