import { ENDLESS, effectIn, FADING_TICKS } from '../../core/active-effects.ts';
import { clamp01 } from '../../core/day.ts';
import type { Value } from '../../core/environment.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { Frame } from '../frame.ts';
import { mix } from './attributes.ts';
import type { Surroundings } from './surroundings.ts';

/** The lightmap's uniforms in every era. That of bosses rests at 0. */
export type Light = Readonly<
  Record<`${'AmbientLight' | 'Sky' | 'Block' | 'Brightness' | 'NightVision' | 'DarkenWorld'}Factor`, number> &
    Record<'UseBrightLightmap' | 'DarknessScale', number> &
    Record<'SkyLightColor' | 'AmbientColor' | 'BlockLightTint' | 'NightVisionColor', Value>
>;

export const LIGHTMAP_SIDE = 16;
const END_GLOW = [0.99, 1.12, 1];
const DARKNESS_FADE_TICKS = 22;
const WASH = [0.75, 0.75, 0.75];

const rgbOf = (color: Value): Value => color.slice(0, 3).map((each) => each / 255);

/** The game's is a random walk. This one follows the sky's clock, and is 0 on each hour, so pictures can be repeated. */
function flickerAt(time: number): number {
  const wave = (turns: number): number => Math.sin((2 * Math.PI * turns * (time % 1000)) / 1000);
  return 0.012 * (wave(7) + wave(23) + wave(41));
}

export function lightOf(around: Surroundings, rules: VersionRules, brightness: number): Light {
  const { attributes, dimension, time } = around;
  const isEnd = dimension.skybox === 'end';
  // The End's ambient light took the place of the bright lightmap in 1.21.9.
  const isAmbient = !isEnd || dimension.isOld || rules.screenQuad;
  return {
    AmbientLightFactor: isAmbient ? dimension.ambientLight : 0,
    SkyFactor: attributes.sky_light_factor[0],
    BlockFactor: (rules.itemShader ? 1.4 : 1.5) + flickerAt(time),
    BrightnessFactor: brightness,
    UseBrightLightmap: Number(isEnd),
    SkyLightColor: rgbOf(attributes.sky_light_color),
    AmbientColor: rules.itemShader ? rgbOf(attributes.ambient_light_color) : isEnd ? END_GLOW : [1, 1, 1],
    BlockLightTint: rgbOf(attributes.block_light_tint),
    NightVisionColor: rgbOf(attributes.night_vision_color),
    NightVisionFactor: 0,
    DarkenWorldFactor: 0,
    DarknessScale: 0,
  };
}

/** Night vision flickers as it ends, and darkness comes in waves. */
export function underEffects(light: Light, { effects, tick }: Pick<Frame, 'effects' | 'tick'>): Light {
  const [vision, dark] = ['night_vision', 'darkness'].map((path) => {
    const ticks = effectIn(effects, path)?.ticks ?? 0;
    return ticks === ENDLESS ? Infinity : ticks;
  });
  const darkness = Math.min(1, dark / DARKNESS_FADE_TICKS);
  return {
    ...light,
    NightVisionFactor: vision > FADING_TICKS ? 1 : vision && 0.7 + 0.3 * Math.sin(0.2 * Math.PI * vision),
    BrightnessFactor: Math.max(0, light.BrightnessFactor - darkness),
    DarknessScale: Math.max(0, 0.45 * darkness * Math.cos((Math.PI * tick) / 40)),
  };
}

/** The lightmap from before 1.21.2, as RGBA bytes. Block light runs along a row. */
export function lightmapBytes(light: Light): Uint8Array<ArrayBuffer> {
  function strength(level: number): number {
    const curved = level / (60 - 3 * level);
    return curved + light.AmbientLightFactor * (1 - curved);
  }
  const bytes = new Uint8Array(4 * LIGHTMAP_SIDE ** 2).fill(255);
  for (let at = 0; at < LIGHTMAP_SIDE ** 2; at++) {
    const [block, sky] = [light.BlockFactor * strength(at & 15), light.SkyFactor * strength(at >> 4)];
    const torch = [block, 0.36 * block ** 2 + 0.64 * block, 0.6 * block ** 3 + 0.4 * block];
    const sunlit = torch.map((each, channel) => each + light.SkyLightColor[channel] * sky);
    const plain = light.UseBrightLightmap ? mix(torch, END_GLOW, 0.25) : mix(sunlit, WASH, 0.04);
    const gain = 1 + light.NightVisionFactor * (1 / Math.min(1, Math.max(...plain)) - 1);
    const lit = plain.map((each) => clamp01(gain * each - light.DarknessScale));
    const brightest = lit.map((each) => 1 - (1 - each) ** 4);
    const color = mix(mix(lit, brightest, light.BrightnessFactor), WASH, 0.04).map((each) => each * 255);
    bytes.set(color, 4 * at);
  }
  return bytes;
}
