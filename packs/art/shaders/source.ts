// In the dialect of 26.3. A file with the name of one of the game's has its interface too: the same blocks, functions,
// defines and locations. So a pack may replace any one file, and it fits the rest.

export const HEADER = '#version 330\n#extension GL_ARB_separate_shader_objects : require\n';

/** A vertex input or a varying, at its place in a list. With `when`, it is there only if that holds. */
export type Slot = string | { readonly when: string; readonly is: string } | undefined;

function located(direction: 'in' | 'out', slots: readonly Slot[]): string {
  const lines = slots.flatMap((slot, at) => {
    if (slot === undefined) return [];
    const line = `layout(location = ${at}) ${direction} ${typeof slot === 'string' ? slot : slot.is};`;
    return typeof slot === 'string' ? [line] : [`#if ${slot.when}`, line, '#endif'];
  });
  return lines.join('\n');
}

export interface Stage {
  readonly includes?: readonly string[];
  /** What follows the declarations of inputs and outputs. */
  readonly code: string;
}

export interface Pair {
  readonly inputs: readonly Slot[];
  readonly varyings: readonly Slot[];
  readonly vertex?: Stage;
  readonly fragment?: Stage;
}

function fileOf({ includes = [], code }: Stage, inputs: readonly Slot[], outputs: readonly Slot[]): string {
  const included = includes.map((name) => (name.startsWith('#') ? name : `#include <minecraft:${name}.glsl>`));
  const parts = [HEADER, included.join('\n'), located('in', inputs), located('out', outputs), code];
  return `${parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join('\n\n')}\n`;
}

/** By extension. */
export function filesOfPair({ inputs, varyings, vertex, fragment }: Pair): Record<string, string> {
  return {
    ...(vertex && { vsh: fileOf(vertex, inputs, varyings) }),
    ...(fragment && { fsh: fileOf(fragment, varyings, ['vec4 fragColor']) }),
  };
}

export const PLACED = ['dynamictransforms', 'projection'];
export const FOG_DISTANCES = ['float sphericalVertexDistance', 'float cylindricalVertexDistance'];

export const project = (position: string): string => `gl_Position = ProjMat * ModelViewMat * vec4(${position}, 1.0);`;

export const measure = (position: string): string => `sphericalVertexDistance = fog_spherical_distance(${position});
  cylindricalVertexDistance = fog_cylindrical_distance(${position});`;

export const fogged = (
  color: string,
): string => `fragColor = apply_fog(${color}, sphericalVertexDistance, cylindricalVertexDistance,
    FogEnvironmentalStart, FogEnvironmentalEnd, FogRenderDistanceStart, FogRenderDistanceEnd, FogColor);`;

export const CUT_OUT = `#ifdef ALPHA_CUTOUT
  if (color.a < ALPHA_CUTOUT) discard;
#endif`;
