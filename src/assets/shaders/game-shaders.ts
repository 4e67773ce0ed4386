const CORE_SHADERS_26_3 = new Set(
  `animate_sprite animate_sprite_blit animate_sprite_interpolate blit_screen block clouds debug_point entity glint gui
  integrate_depth item lightmap oit_composite oit_depth_bounds_cull panorama particle position position_color
  position_tex position_tex_color rendertype_beacon_beam rendertype_crumbling rendertype_end_portal
  rendertype_entity_shadow rendertype_leash rendertype_lightning rendertype_lines rendertype_outline
  rendertype_water_mask screenquad sky stars terrain text world_border`.split(/\s+/),
);

const OTHER_SHADERS_26_3 = new Set(
  `bits blit box_blur color_convolve entity_outline_box_blur entity_sobel invert rotscale spiderclip animation_sprite
  chunksection dynamictransforms fog globals light matrix oit oit_add_transmittance oit_common oit_depth_bounds
  oit_depth_sample oit_sample projection sample_lightmap terrainglobals texture_sampling`.split(/\s+/),
);

/** Whether the game's jar has a shader of this name, which the built-in pack may lack. */
export function isGameShaderName(id: string): boolean {
  const [, folder, name] = /^minecraft:shaders\/(core|post|include)\/(\w+)\.\w+$/.exec(id) ?? [];
  return (folder === 'core' ? CORE_SHADERS_26_3 : OTHER_SHADERS_26_3).has(name);
}

/** The names in 26.3's `shaders/core`, and a few more: both stages of each. */
export const CORE_FILES_26_3: readonly string[] = [...CORE_SHADERS_26_3].flatMap((name) => [
  `${name}.vsh`,
  `${name}.fsh`,
]);
