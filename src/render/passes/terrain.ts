import { setUniforms } from 'twgl.js';
import type { RenderLayer } from '../../assets/models/baked.ts';
import { beginPass } from '../gl/state.ts';
import type { AtlasTexture } from '../textures/atlas-texture.ts';
import { relativeTo } from '../view.ts';
import { atlasUniforms, eyeBlock, type Pass } from './pass.ts';

/** Opaque layers go from near to far, so that hidden pixels are never shaded; the translucent one from far to near. */
export function terrainPass(layer: RenderLayer): Pass {
  const isBlended = layer === 'translucent';
  return ({ gl, programs, list, uniforms, counts }) => {
    beginPass(gl, isBlended ? 'blended' : 'opaque');
    const setters = programs.use(layer, uniforms);
    const anchor = eyeBlock(list);
    let atlas: AtlasTexture | undefined;
    for (const mesh of isBlended ? list.meshes.toReversed() : list.meshes) {
      const eye = relativeTo(list.view.eye, mesh.origin);
      const runs = mesh.runs(layer, eye);
      if (runs.length === 0) continue;
      if (mesh.atlas !== atlas) setUniforms(setters, atlasUniforms(mesh.atlas));
      atlas = mesh.atlas;
      setUniforms(setters, { SectionOffset: relativeTo(mesh.origin, anchor) });
      mesh.draw(layer, runs, eye, counts);
    }
  };
}
