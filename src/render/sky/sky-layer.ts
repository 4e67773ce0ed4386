import { mat4 } from 'gl-matrix';
import { spriteRect } from '../../assets/atlases/atlas.ts';
import { CELESTIALS_ATLAS, MOON_PHASES, SUN } from '../../assets/sky/celestials.ts';
import { SKY_TEXTURES } from '../../assets/sky/textures.ts';
import type { Id } from '../../core/identifier.ts';
import { RADIANS } from '../../world/pose.ts';
import type { Mesh, Primitive } from '../gl/mesh.ts';
import type { Layer } from '../layer.ts';
import type { Pass, PassContext } from '../passes/pass.ts';
import { NO_FOG } from '../passes/spaces.ts';
import type { Renderer } from '../renderer.ts';
import { KeptMeshes } from './kept-meshes.ts';
import {
  bodyVertices,
  discVertices,
  endSkyVertices,
  SKY_DISTANCE,
  SKY_FORMAT,
  starVertices,
  sunriseVertices,
} from './sky-vertices.ts';

const DISC_HEIGHT = 16;
const DARK_DISC_LIFT = 12;
/** Half their sides. */
const [SUN_REACH, MOON_REACH] = [30, 20];
const QUARTER = Math.PI / 2;

/**
 * A level camera has corners of the sky's huge triangles exactly beside it, and SwiftShader then fills those triangles
 * with nonsense. It gets them turned by a twentieth of a degree.
 */
const ASKEW = mat4.fromRotation(mat4.create(), 0.001, [1, 1, 0]);

/** Turns what is overhead to its place in the sky. */
function turned({ list }: PassContext, degrees: number): mat4 {
  const matrix = mat4.rotateY(mat4.create(), list.view.rotation, -QUARTER);
  return mat4.rotateX(matrix, matrix, degrees * RADIANS);
}

/** All that is behind the terrain. */
export function skyLayer({ gl, gpu, resources }: Renderer): Layer {
  const meshes = new KeptMeshes(gl);
  const fixed = (name: string, build: () => Int32Array, primitive?: Primitive): { mesh: Mesh }[] => [
    { mesh: meshes.get(name, SKY_FORMAT, null, build, primitive) },
  ];
  let shownSprites: Id[] = [];

  function drawSunrise({ pipelines, uniforms, list }: PassContext, view: mat4): void {
    const { sunrise, angles } = list.atmosphere.sky;
    if (sunrise[3] <= 0.001) return;
    const matrix = mat4.rotateX(mat4.create(), view, QUARTER);
    mat4.rotateZ(matrix, matrix, Math.sin(angles.sun * RADIANS) < 0 ? 3 * QUARTER : QUARTER);
    const own = { ModelViewMat: mat4.scale(matrix, matrix, [1, 1, sunrise[3]]), ColorModulator: sunrise };
    pipelines.draw('sunrise', fixed('sunrise', sunriseVertices, 'fan'), { ...uniforms, ...own });
  }

  function drawBody(context: PassContext, body: 'sun' | 'moon'): void {
    const { pipelines, rules, uniforms, list } = context;
    const { sky, rain } = list.atmosphere;
    const atlas = resources.atlases.get(CELESTIALS_ATLAS);
    if (!atlas) return;
    const [sprite, reach] = body === 'sun' ? [SUN, SUN_REACH] : [MOON_PHASES[sky.moonPhase], MOON_REACH];
    const rect = spriteRect(atlas.atlas.layout, sprite);
    const ModelViewMat = turned(context, sky.angles[body]);
    if (rules.celestialsAtlas) {
      mat4.scale(ModelViewMat, mat4.translate(ModelViewMat, ModelViewMat, [0, SKY_DISTANCE, 0]), [reach, 1, reach]);
    }
    const [size, y] = rules.celestialsAtlas ? [1, 0] : [reach, SKY_DISTANCE];
    const mesh = meshes.get(body, SKY_FORMAT, [rect, size], () => bodyVertices(rect, body === 'moon', size, y));
    const own = { ModelViewMat, ColorModulator: [1, 1, 1, 1 - rain] };
    const texture = atlas.page(rect.page);
    pipelines.draw('celestial', [{ mesh }], { ...uniforms, ...own }, { Sampler0: texture && { texture } });
    shownSprites.push(sprite);
  }

  function drawStars(context: PassContext): void {
    const { pipelines, rules, uniforms, list } = context;
    const { starBrightness, angles } = list.atmosphere.sky;
    if (starBrightness <= 0) return;
    const own = { ModelViewMat: turned(context, angles.stars), ColorModulator: Array(4).fill(starBrightness) };
    pipelines.draw('stars', fixed('stars', starVertices), { ...uniforms, ...(!rules.uniformBlocks && NO_FOG), ...own });
  }

  const sky: Pass = (world) => {
    const { pipelines, list } = world;
    const { box, color, fog, hasDarkDisc } = list.atmosphere.sky;
    const view = gpu.software ? mat4.multiply(mat4.create(), ASKEW, list.view.rotation) : list.view.rotation;
    const uniforms = { ...world.uniforms, ...fog, ModelViewMat: view };
    const context = { ...world, uniforms };
    shownSprites = [];
    if (box === 'end') {
      const Sampler0 = resources.textures.get(SKY_TEXTURES.end);
      pipelines.draw('endSky', fixed('end', endSkyVertices), uniforms, { Sampler0 });
    }
    if (box !== 'overworld') return;
    const disc = fixed('disc', () => discVertices(DISC_HEIGHT), 'fan');
    pipelines.draw('skyDisc', disc, { ...uniforms, ColorModulator: color });
    drawSunrise(context, view);
    drawBody(context, 'sun');
    drawBody(context, 'moon');
    drawStars(context);
    if (!hasDarkDisc) return;
    const ModelViewMat = mat4.translate(mat4.create(), view, [0, DARK_DISC_LIFT, 0]);
    const darkDisc = fixed('dark disc', () => discVertices(-DISC_HEIGHT), 'fan');
    pipelines.draw('skyDisc', darkDisc, { ...uniforms, ModelViewMat, ColorModulator: [0, 0, 0, 1] });
  };

  return {
    passes: { sky },
    update(_, animated) {
      const sprites = resources.atlases.get(CELESTIALS_ATLAS)?.atlas.sprites;
      return animated && shownSprites.some((id) => sprites?.get(id)?.animation);
    },
    restore: () => meshes.forget(),
  };
}
