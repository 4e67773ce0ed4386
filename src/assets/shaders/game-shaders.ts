import type { Fault } from '../../core/problem.ts';
import type { ShaderFile } from '../../formats/glsl/source.ts';
import { codeLinesOf } from '../../formats/glsl/source.ts';
import { rulesFor } from '../version-rules.ts';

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

export function isGameCoreShader(id: string): boolean {
  return /^minecraft:shaders\/(core\/.*\.[vf]sh|include\/.*\.glsl)$/.test(id);
}

/** What to say of a pack's copy of one of the game's own shaders. `inBase` if the base has a file of that name. */
export function judgeGameShader(file: ShaderFile, resourceFormat: number, inBase: boolean): Fault {
  const isShaderc = rulesFor(resourceFormat).shaderc;
  const coreName = /\/core\/(.*)\.[vf]sh$/.exec(file.id)?.[1];
  const isCompiled = inBase || (isShaderc && CORE_SHADERS_26_3.has(coreName ?? ''));
  const misfit = isCompiled ? findMisfit(file, isShaderc) : undefined;
  if (!misfit) {
    const message =
      "Not previewed: Restitch draws with its own shaders, and runs the game's only as parts of post effects.";
    return { severity: 'info', code: 'shader/not-previewed', message };
  }
  return {
    severity: 'warning',
    code: 'shader/other-version',
    line: misfit.line,
    message: `This shader was written for another version of the game: ${misfit.cause}. Restitch does not run it; the game would fail to load the pack. Port it, or move it to an overlay for its version.`,
  };
}

function findMisfit(file: ShaderFile, isShaderc: boolean): { line: number; cause: string } | undefined {
  const signs: readonly (readonly [RegExp, string])[] = isShaderc
    ? [
        [/^#\s*moj_import\b/, '26.3 replaced #moj_import with #include'],
        [/^(flat\s+)?(in|out)\s+\w+\s+\w+\s*;/, "from 26.3 on, every 'in' and 'out' needs a layout(location = N)"],
      ]
    : [[/^#\s*include\b/, '#include came with 26.3, in place of #moj_import']];
  for (const { text, line } of codeLinesOf(file)) {
    const sign = signs.find(([pattern]) => pattern.test(text));
    if (sign) return { line, cause: sign[1] };
  }
  return undefined;
}
