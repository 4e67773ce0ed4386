uniform mediump sampler2DArray Atlas;
// One over the size of an atlas page.
uniform vec2 AtlasScale;

// `slot` is a sprite's corner and page, `size` its size, and `texel` a point inside it.
vec4 sampleSprite(vec3 slot, vec2 size, vec2 texel) {
  // Sprites touch in the atlas. Holding the point inside gives what the game's padding does.
  vec2 middle = clamp(floor(texel), vec2(0.0), size - 1.0) + 0.5;
  // The level comes from `texel`, so the picture does not depend on where the atlas put the sprite.
  vec2 across = dFdx(texel);
  vec2 down = dFdy(texel);
  float level = 0.5 * log2(max(max(dot(across, across), dot(down, down)), 1.0));
  return textureLod(Atlas, vec3((slot.xy + middle) * AtlasScale, slot.z), level);
}
