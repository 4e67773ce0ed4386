import { SKY_TEXTURES } from '../../assets/sky/textures.ts';
import { timeOf } from '../frame.ts';
import { Mesh } from '../gl/mesh.ts';
import { SPRITE_FORMAT } from '../gl/vertices.ts';
import type { Layer } from '../layer.ts';
import type { Pass } from '../passes/pass.ts';
import type { Renderer } from '../renderer.ts';
import { type Precipitation, precipitationVertices } from './precipitation.ts';

/** Rain and snow. */
export function weatherLayer({ gl, resources }: Renderer): Layer {
  let meshes: Partial<Record<Precipitation, Mesh>> = {};

  const weather: Pass = ({ pipelines, frame, list, uniforms }) => {
    if (list.atmosphere.rain === 0) return;
    const writers = precipitationVertices(frame.world, list.view.eye, list.atmosphere.rain, timeOf(frame));
    for (const kind of ['rain', 'snow'] as const) {
      if (writers[kind].count === 0) continue;
      const texture = resources.textures.get(SKY_TEXTURES[kind]);
      meshes[kind] ??= new Mesh(gl, SPRITE_FORMAT);
      pipelines.draw('weather', [{ mesh: meshes[kind].upload(writers[kind].data) }], uniforms, { Sampler0: texture });
      pipelines.tally.isTimed = true;
    }
  };

  return {
    passes: { weather },
    restore() {
      meshes = {};
    },
  };
}
