import { setUniforms } from 'twgl.js';
import { slotOf } from '../../assets/atlases/atlas.ts';
import { CELESTIALS_ATLAS, MOON_PHASES, SUN } from '../../assets/sky/celestials.ts';
import type { Id } from '../../core/identifier.ts';
import type { Frame } from '../frame.ts';
import { beginPass } from '../gl/state.ts';
import type { Layer } from '../layer.ts';
import { atlasUniforms, type Pass } from '../passes/pass.ts';
import type { AtlasTextures } from '../textures/atlas-textures.ts';

const DISTANCE = 100;
const SUN_SIDE = 60;
const MOON_SIDE = 40;

/** A square in the sky: its middle, and from there to the edges where u and v are 1. */
export interface Body {
  readonly sprite: Id;
  readonly axes: readonly (readonly number[])[];
}

export function moonPhase({ day = 0 }: Pick<Frame, 'day'>): Id {
  return MOON_PHASES.at(day % MOON_PHASES.length) as Id;
}

export function bodiesOf([x, y]: readonly number[], moon: Id): Body[] {
  const body = (sprite: Id, sign: number, side: number): Body => ({
    sprite,
    axes: [
      [sign * x * DISTANCE, sign * y * DISTANCE, 0],
      [0, 0, (sign * side) / 2],
      [(-y * side) / 2, (x * side) / 2, 0],
    ],
  });
  return [body(SUN, 1, SUN_SIDE), body(moon, -1, MOON_SIDE)];
}

/** The sun and the moon, whose light is added to the sky's. */
export function celestialsLayer(atlases: AtlasTextures): Layer {
  let shownPhase: Id | undefined;
  const sky: Pass = ({ gl, programs, frame, list, uniforms, counts }) => {
    const atlas = atlases.get(CELESTIALS_ATLAS);
    if (!atlas || frame.eyeFluid) return;
    beginPass(gl, 'blended');
    gl.disable(gl.CULL_FACE);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE, gl.ZERO, gl.ONE);
    const setters = programs.use('celestial', { ...uniforms, ...atlasUniforms(atlas) });
    for (const { sprite, axes } of bodiesOf(list.atmosphere.SunDirection, moonPhase(frame))) {
      const { x, y, page, width, height } = slotOf(atlas.atlas.layout, sprite);
      setUniforms(setters, { CelestialAxes: axes.flat(), SpriteSlot: [x, y, page], SpriteSize: [width, height] });
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
      counts.drawCalls++;
    }
  };
  return {
    passes: { sky },
    update(frame, animated) {
      const [before, phase] = [shownPhase, moonPhase(frame)];
      shownPhase = phase;
      const sprites = atlases.get(CELESTIALS_ATLAS)?.atlas.sprites;
      return phase !== before || (animated && [SUN, phase].some((id) => sprites?.get(id)?.animation));
    },
  };
}
