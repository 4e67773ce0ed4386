import { mat3, type ReadonlyMat4 } from 'gl-matrix';
import type { SpriteRect } from '../../assets/atlases/atlas.ts';
import { normalOf, type Quad } from '../../assets/entities/piece.ts';
import { packNormal, type VertexWriter } from '../gl/vertices.ts';

/** What all vertices of a piece share, as `VertexWriter` takes it. */
export interface Finish {
  readonly color: number;
  readonly light: number;
  readonly overlay: number;
  /** In place of each quad's own. */
  readonly normal?: number;
}

/** For each quad: its normal, and the centre of its UVs. */
const STRIDE = 5;
const derived = new WeakMap<readonly Quad[], Float32Array>();
const turn = mat3.create();

function derive(quads: readonly Quad[]): Float32Array {
  const values = new Float32Array(quads.length * STRIDE);
  for (const [at, quad] of quads.entries()) {
    const centre = [0, 1].map((axis) => [0, 2, 4, 6].reduce((sum, corner) => sum + quad.uvs[corner + axis], 0) / 4);
    values.set([...(quad.normal ?? normalOf(quad)), ...centre], at * STRIDE);
  }
  derived.set(quads, values);
  return values;
}

/** The quads' UVs are shares of `rect`, and move towards their centre by its `shrink`. */
export function writeQuads(
  writer: VertexWriter,
  quads: readonly Quad[],
  m: ReadonlyMat4,
  { u, v, width, height, shrink }: Omit<SpriteRect, 'page'>,
  { color, light, overlay, normal: given }: Finish,
): void {
  const values = derived.get(quads) ?? derive(quads);
  // A model that is scaled to nothing has no inverse, and no faces to see.
  if (!mat3.normalFromMat4(turn, m)) mat3.fromMat4(turn, m);
  for (let at = 0; at < quads.length; at++) {
    const { positions, uvs } = quads[at];
    const start = at * STRIDE;
    const a = values[start];
    const b = values[start + 1];
    const c = values[start + 2];
    const nx = turn[0] * a + turn[3] * b + turn[6] * c;
    const ny = turn[1] * a + turn[4] * b + turn[7] * c;
    const nz = turn[2] * a + turn[5] * b + turn[8] * c;
    const length = Math.sqrt(nx * nx + ny * ny + nz * nz) || 1;
    const normal = given ?? packNormal(nx / length, ny / length, nz / length);
    for (let corner = 0; corner < 4; corner++) {
      const x = positions[corner * 3];
      const y = positions[corner * 3 + 1];
      const z = positions[corner * 3 + 2];
      const across = uvs[corner * 2] + (values[start + 3] - uvs[corner * 2]) * shrink;
      const down = uvs[corner * 2 + 1] + (values[start + 4] - uvs[corner * 2 + 1]) * shrink;
      writer
        .vertex(
          m[0] * x + m[4] * y + m[8] * z + m[12],
          m[1] * x + m[5] * y + m[9] * z + m[13],
          m[2] * x + m[6] * y + m[10] * z + m[14],
        )
        .color(color)
        .uv(u + across * width, v + down * height)
        .overlay(overlay)
        .light(light)
        .normal(normal);
    }
  }
}
