import { ATLAS_IDS, type Atlas } from '../../assets/atlases/atlas.ts';
import type { Skin } from '../../assets/entities/piece.ts';
import type { BakedQuad } from '../../assets/models/baked.ts';
import { pickModel } from '../../assets/models/weighted-pick.ts';
import type { Subject } from '../../assets/sighting.ts';
import type { Id } from '../../core/identifier.ts';
import { offsetPosition } from '../../world/block-offset.ts';
import type { BlockView } from '../../world/chunk.ts';
import { blocksBetween, type Vec3 } from '../../world/coordinates.ts';
import type { Mesh } from '../gl/mesh.ts';
import type { Textures } from '../gl/samplers.ts';
import type { Looks } from '../level/looks.ts';
import { quartersOf } from '../mesh/quarters.ts';
import type { GpuResources } from '../resources.ts';

/** A quad as the GPU has it. */
export interface DrawnQuad {
  readonly centre: Vec3;
  readonly normal: Vec3;
  /** Of its middle. */
  readonly uv: readonly [u: number, v: number];
}

/** A model's elements reach one block past their own, and further once they are turned. */
export const MODEL_REACH = 3;
const EPSILON = 1e-3;
/** UVs that shrink move a cut a little. */
const CUT_EPSILON = 0.01;

const meanOf = (values: ArrayLike<number>, start: number, stride: number): number =>
  (values[start] + values[start + stride] + values[start + 2 * stride] + values[start + 3 * stride]) / 4;
const vectorOf = (part: (axis: number) => number): Vec3 => [part(0), part(1), part(2)];

function normalOf(values: ArrayLike<number>, stride: number): Vec3 {
  const [a, b] = [0, 1].map((from) =>
    vectorOf((axis) => values[(from + 2) * stride + axis] - values[from * stride + axis]),
  );
  const normal = vectorOf((axis) => a[(axis + 1) % 3] * b[(axis + 2) % 3] - a[(axis + 2) % 3] * b[(axis + 1) % 3]);
  return vectorOf((axis) => normal[axis] / (Math.hypot(...normal) || 1));
}

/** Undefined for a mesh without a texture. */
export function readQuad(mesh: Mesh, quad: number): DrawnQuad | undefined {
  const { offsets, words } = mesh.format;
  if (offsets.UV0 === undefined) return undefined;
  const values = mesh.read(quad);
  return {
    centre: vectorOf((axis) => meanOf(values, axis, words)),
    normal: normalOf(values, words),
    uv: [meanOf(values, offsets.UV0, words), meanOf(values, offsets.UV0 + 1, words)],
  };
}

export function spriteAt({ layout }: Atlas, page: number, [u, v]: DrawnQuad['uv']): Id | undefined {
  const [across, down] = [u * layout.width, v * layout.height];
  for (const [id, { page: own, x, y, width, height }] of layout.slots) {
    if (own === page && across >= x && across < x + width && down >= y && down < y + height) return id;
  }
  return undefined;
}

/** For quads that nobody has noted: whatever the bound texture holds at their middle. */
export function skinAt(
  { atlases, textures }: GpuResources,
  bound: Textures[string],
  quad: DrawnQuad,
): Skin | undefined {
  const texture = bound && 'texture' in bound ? bound.texture : bound;
  if (!texture) return undefined;
  for (const id of ATLAS_IDS) {
    const atlas = atlases.get(id);
    const page = atlas?.pages.textures.indexOf(texture) ?? -1;
    const sprite = atlas && page >= 0 && spriteAt(atlas.atlas, page, quad.uv);
    if (sprite) return { atlas: id, sprite };
  }
  const file = textures.fileOf(texture);
  return file === undefined ? undefined : { file };
}

/**
 * The block that a quad of a section's mesh belongs to, and its sprite. The quad may lie far outside that block, so this is
 * the one whose model has it. A quad that no model has is a fluid's.
 */
export function blockOfQuad(
  world: BlockView,
  looks: Looks,
  origin: Vec3,
  { centre, normal }: DrawnQuad,
  sprite: Id | undefined,
): { subject: Extract<Subject, { kind: 'block' }>; sprite: Id; quads: readonly BakedQuad[] } | undefined {
  const corner = (side: number): Vec3 =>
    vectorOf((axis) => Math.min(15, Math.max(0, Math.floor(centre[axis]) + side * MODEL_REACH)));
  const distanceOf = (cell: Vec3): number =>
    Math.hypot(...vectorOf((axis) => cell[axis] + 0.5 - centre[axis] + normal[axis] * 0.01));
  const near = [...blocksBetween(corner(-1), corner(1))]
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .map((cell) => {
      const at = vectorOf((axis) => origin[axis] + cell[axis]);
      const state = world.getState(...at);
      return { cell, look: looks.of(state), subject: { kind: 'block', at, state } as const };
    });

  for (const { cell, look, subject } of near) {
    const place = offsetPosition(subject.state, cell, origin);
    const same = look.baked.parts
      .flatMap((part) => pickModel(look.baked, part, ...subject.at).quads)
      .filter(({ positions, uvs }) =>
        // A compact connected texture cuts a quad up.
        [{ positions }, ...(look.extras ? quartersOf({ positions, uvs }) : [])].some((patch) =>
          normalOf(positions, 3).every(
            (part, axis) =>
              Math.abs(part - normal[axis]) < 0.1 &&
              Math.abs(place[axis] + meanOf(patch.positions, axis, 3) - centre[axis]) <
                (patch.positions === positions ? EPSILON : CUT_EPSILON),
          ),
        ),
      );
    const isExtra = look.extras && sprite !== undefined && !look.rects.has(sprite);
    if (isExtra && same.length > 0) return { subject, sprite, quads: same };
    // Several may lie in one face, as the overlay on a grass block does. A lone one's UVs may overshoot its sprite.
    const quad = same.find((each) => each.sprite === sprite) ?? (look.fluid ? undefined : same[0]);
    if (quad) return { subject, sprite: quad.sprite, quads: [quad] };
  }
  const fluid = near.find(({ look }) => look.fluid && sprite !== undefined && look.rects.has(sprite));
  return fluid && { subject: fluid.subject, sprite: sprite as Id, quads: [] };
}
