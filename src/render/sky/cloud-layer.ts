import { mat4 } from 'gl-matrix';
import { cloudsListener } from '../../assets/clouds/listener.ts';
import type { RgbaImage } from '../../formats/image.ts';
import type { LiveValues } from '../../reload/live-values.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Clouds } from '../atmosphere.ts';
import { Mesh } from '../gl/mesh.ts';
import type { Textures } from '../gl/samplers.ts';
import { emptyTexture, imageTexture } from '../gl/textures.ts';
import type { Uniforms } from '../gl/uniforms.ts';
import { vertexFormat } from '../gl/vertices.ts';
import type { Layer } from '../layer.ts';
import type { PassContext } from '../passes/pass.ts';
import {
  CELL_SIZE,
  CLOUD_FORMAT,
  type CloudPlace,
  cloudFaces,
  faceBytes,
  faceVertices,
  sheetVertices,
  TEXTURE_CELLS,
} from './cloud-vertices.ts';

/** What an era draws its clouds with. */
interface Built {
  readonly mesh: Mesh;
  readonly texture?: WebGLTexture;
}

const NORTHWARD = 3.96;
/** In cells, before the range became an option in 1.21.6. */
const OLD_RADIUS = 32;
const BUFFER_WIDTH = 1024;

/** The camera's cell, and the way from the camera to that cell's lowest corner. */
export function placeIn({ height, drift }: Clouds, eye: Vec3): { place: CloudPlace; offset: Vec3 } {
  const [across, along, rise] = [eye[0] + drift, eye[2] + NORTHWARD, height - eye[1]];
  const [x, z] = [Math.floor(across / CELL_SIZE[0]), Math.floor(along / CELL_SIZE[2])];
  const side = rise > 0 ? 'below' : rise + CELL_SIZE[1] < 0 ? 'above' : 'inside';
  return { place: { x, z, side }, offset: [x * CELL_SIZE[0] - across, rise, z * CELL_SIZE[2] - along] };
}

/** WebGL has no buffer textures, so the bytes run on from row to row. */
function bufferTexture(gl: WebGL2RenderingContext, bytes: Int8Array): WebGLTexture {
  const rows = Math.floor(bytes.length / BUFFER_WIDTH) + 1;
  const padded = new Int8Array(rows * BUFFER_WIDTH);
  padded.set(bytes);
  const texture = emptyTexture(gl, [BUFFER_WIDTH, rows], gl.R8I);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, BUFFER_WIDTH, rows, gl.RED_INTEGER, gl.BYTE, padded);
  return texture;
}

export function cloudLayer(assets: LiveValues): Layer {
  let pattern: RgbaImage | undefined;
  let isStale = false;
  let kept: (Built & { readonly inputs: string; readonly pattern: RgbaImage }) | undefined;
  assets.onCommit(cloudsListener, (next) => {
    isStale ||= next !== pattern;
    pattern = next;
  });

  function keep(gl: WebGL2RenderingContext, of: RgbaImage, from: unknown, build: () => Built): Built {
    const inputs = JSON.stringify(from);
    if (kept?.inputs === inputs && kept.pattern === of) return kept;
    kept?.mesh.dispose();
    gl.deleteTexture(kept?.texture ?? null);
    kept = { ...build(), inputs, pattern: of };
    return kept;
  }

  function draw({ gl, pipelines, rules, list, uniforms }: PassContext): void {
    const { clouds, cloudRange } = list.atmosphere;
    const image = pattern;
    if (!clouds || !image) return;
    const { place, offset } = placeIn(clouds, list.view.eye);
    const opaque = clouds.color.with(3, 1);

    /** The older clouds are in no order, so a first pass leaves only the nearest depth. */
    function drawTwice(mesh: Mesh, own: Uniforms, textures?: Textures): void {
      for (const isShown of [false, true]) {
        gl.colorMask(isShown, isShown, isShown, isShown);
        pipelines.draw('clouds', [{ mesh }], { ...uniforms, ...own }, textures);
      }
    }

    if (rules.uniformBlocks) {
      const { mesh, texture } = keep(gl, image, ['buffer', place, cloudRange], () => {
        const faces = cloudFaces(image, place, Math.ceil((16 * cloudRange) / CELL_SIZE[0]));
        const mesh = Object.assign(new Mesh(gl, vertexFormat()), { vertexCount: 4 * faces.length });
        return { mesh, texture: bufferTexture(gl, faceBytes(faces)) };
      });
      // Before 1.21.11 the shader has the clouds' alpha.
      const CloudColor = rules.environmentAttributes ? clouds.color : opaque;
      const own = { CloudColor, CloudOffset: offset, CellSize: CELL_SIZE };
      pipelines.draw('clouds', [{ mesh }], { ...uniforms, ...own }, { CloudFaces: texture });
    } else if (rules.sharedShaderPairs) {
      const { mesh } = keep(gl, image, ['faces', place], () => ({
        mesh: new Mesh(gl, CLOUD_FORMAT).upload(faceVertices(image, place, cloudFaces(image, place, OLD_RADIUS))),
      }));
      drawTwice(mesh, { ModelOffset: offset, ColorModulator: opaque });
    } else {
      const floor = CELL_SIZE[1] * Math.floor(offset[1] / CELL_SIZE[1]);
      const cell = { ...place, x: place.x % TEXTURE_CELLS, z: place.z % TEXTURE_CELLS };
      const { mesh, texture } = keep(gl, image, ['sheets', cell, floor, opaque], () => ({
        mesh: new Mesh(gl, CLOUD_FORMAT).upload(sheetVertices(cell, floor, opaque)),
        texture: imageTexture(gl, image),
      }));
      const matrix = mat4.translate(mat4.create(), list.view.rotation, [offset[0], offset[1] - floor, offset[2]]);
      mat4.scale(matrix, matrix, [CELL_SIZE[0], 1, CELL_SIZE[2]]);
      drawTwice(mesh, { ModelViewMat: matrix }, { Sampler0: texture && { texture, repeat: true } });
    }
  }

  return {
    passes: { clouds: draw },
    update() {
      const differs = isStale;
      isStale = false;
      return differs;
    },
    restore() {
      kept = undefined;
    },
  };
}
