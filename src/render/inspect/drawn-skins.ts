import { bindFramebufferInfo } from 'twgl.js';
import type { Skin } from '../../assets/entities/piece.ts';
import { panoramaFacesAt } from '../../assets/gui/panorama-faces.ts';
import type { Frame } from '../frame.ts';
import type { WatchedCall } from '../gl/pipelines.ts';
import { type Layer, PHASES } from '../layer.ts';
import { Surface } from '../post/surface.ts';
import type { Renderer } from '../renderer.ts';
import { readQuad, skinAt } from './read-back.ts';
import { Trace } from './trace.ts';

/** Goes through a frame's draw calls once more, and says what their quads are textured with. Terrain is left out. */
export function drawnSkins(renderer: Renderer, layers: readonly Layer[], frame: Frame): Skin[] {
  const whole = renderer.contextFor(frame);
  if (!whole) return [];
  const { gl, resources } = renderer;
  const context = { ...whole, list: { ...whole.list, meshes: [] } };
  const { pipelines } = whole;
  const [trace, target, { tally }] = [new Trace(), new Surface(gl, [1, 1]), pipelines];
  const skins = new Set<Skin>(panoramaFacesAt(frame.gui?.backdrop?.panorama).map((file) => ({ file })));

  function watch({
    name,
    call: { mesh, first = 0, count = mesh.vertexCount / 4 - first },
    textures,
  }: WatchedCall): void {
    // All six faces are drawn, whether in view or not.
    if (name.startsWith('panorama')) return;
    const bound = Object.values(textures).map((each) => (each && 'texture' in each ? each.texture : each));
    const files = bound.flatMap((texture) => (texture && resources.textures.fileOf(texture)) ?? []);
    for (const file of files) skins.add({ file });
    for (let quad = first; quad < first + count; quad++) {
      const note = trace.noteOn(mesh, quad);
      const drawn = note || files.length > 0 ? undefined : readQuad(mesh, quad);
      if (!note && !drawn) break;
      const skin = drawn ? skinAt(resources, textures.Sampler0, drawn) : (note?.skin ?? note?.piece?.skin);
      if (skin) skins.add(skin);
    }
  }

  resources.trace = trace;
  pipelines.tally = { ...tally };
  try {
    for (const phase of PHASES.filter((each) => each !== 'effects')) {
      for (const layer of layers) layer.passes[phase]?.(context);
      // What is drawn offscreen is kept, so that much is really drawn.
      bindFramebufferInfo(gl, target.deep);
      pipelines.watch = watch;
    }
  } finally {
    resources.trace = undefined;
    pipelines.watch = undefined;
    pipelines.tally = tally;
    target.dispose();
  }
  return [...skins];
}
