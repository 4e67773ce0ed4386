import { mat4, vec3 } from 'gl-matrix';
import { Mesh } from '../gl/mesh.ts';
import { packNormal, VertexWriter, vertexFormat } from '../gl/vertices.ts';
import type { Layer } from '../layer.ts';
import { relativeTo } from '../view.ts';
import { outlineEdges } from './outline-edges.ts';
import type { Pass } from './pass.ts';
import { entitySpace } from './spaces.ts';

const LINE_FORMAT = vertexFormat('Position', 'Color', 'Normal', 'LineWidth');
const COLOR = 0x66000000;
/** Draws the lines a little nearer than the faces that they lie in. */
const NEARER = 1 - 2 ** -12;

/** Draws the outline of the block that the player points at. */
export function outlineLayer(): Layer {
  const writer = new VertexWriter(LINE_FORMAT);
  let mesh: Mesh | undefined;
  let built = '';

  const outline: Pass = (context) => {
    const { gl, list, pipelines } = context;
    if (!list.outline) return;
    const { matrix, uniforms } = entitySpace(context);
    const offset = relativeTo(list.outline.origin, list.view.eye);
    const inputs = JSON.stringify([offset, list.outline.shape, matrix, uniforms.LineWidth]);
    if (!mesh || inputs !== built) {
      const edges = outlineEdges(list.outline.shape).map((value, at) => value + offset[at % 3]);
      writer.clear();
      for (let at = 0; at < edges.length; at += 6) {
        const [from, to] = [at, at + 3].map((end) => vec3.transformMat4(vec3.create(), edges.slice(end), matrix));
        const [x, y, z] = vec3.normalize(vec3.create(), vec3.subtract(vec3.create(), to, from));
        for (const point of [from, from, to, to]) {
          writer
            .vertex(point[0], point[1], point[2])
            .color(COLOR)
            .normal(packNormal(x, y, z));
          writer.lineWidth(uniforms.LineWidth as number);
        }
      }
      mesh = (mesh ?? new Mesh(gl, LINE_FORMAT, 'lines')).upload(writer.data);
      built = inputs;
    }
    const ModelViewMat = mat4.scale(mat4.create(), uniforms.ModelViewMat as mat4, [NEARER, NEARER, NEARER]);
    pipelines.draw('lines', [{ mesh }], { ...uniforms, ModelViewMat });
  };

  return {
    passes: { outline },
    restore() {
      mesh = undefined;
    },
  };
}
