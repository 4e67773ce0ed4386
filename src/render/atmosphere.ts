import type { Frame } from './frame.ts';
import type { Uniforms } from './gl/uniforms.ts';

/** The air that the camera is in. */
export interface Atmosphere {
  /** Those of every era. The frame is cleared to `FogColor`. */
  readonly fog: Uniforms & { readonly FogColor: readonly number[] };
  /** In blocks: nothing further off can be seen. */
  readonly reach: number;
  /** In chunks. */
  readonly cloudRange: number;
  /** Faces are lit from above and below alike, as in the Nether. */
  readonly isEvenlyLit: boolean;
}

export function atmosphereOf({ viewDistance }: Frame): Atmosphere {
  const reach = viewDistance * 16;
  const start = reach - Math.min(Math.max(reach / 10, 4), 64);
  const fog = {
    FogColor: [0.71, 0.816, 1, 1],
    FogStart: start,
    FogEnd: reach,
    FogShape: 1,
    FogEnvironmentalEnd: 1024,
    FogRenderDistanceStart: start,
    FogRenderDistanceEnd: reach,
  };
  return { fog, reach, cloudRange: 64, isEvenlyLit: false };
}
