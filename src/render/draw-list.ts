import type { Shape } from '../core/blocks/shapes.ts';
import { outlineOf } from '../core/blocks/traits.ts';
import type { VersionRules } from '../core/version-rules.ts';
import { shapePosition } from '../world/block-offset.ts';
import type { BlockView } from '../world/chunk.ts';
import type { Vec3 } from '../world/coordinates.ts';
import { type Atmosphere, atmosphereOf } from './atmosphere.ts';
import type { Frame } from './frame.ts';
import type { SectionMesh } from './level/section-mesh.ts';
import { isInFrustum, relativeTo, type View, viewOf } from './view.ts';

/** All that the passes draw. Equal lists give equal pictures, for as long as programs and textures stay. */
export interface DrawList {
  readonly size: readonly [width: number, height: number];
  readonly view: View;
  readonly atmosphere: Atmosphere;
  /** Nearest first. */
  readonly meshes: readonly SectionMesh[];
  readonly outline: { readonly origin: Vec3; readonly shape: Shape } | undefined;
}

export function drawListOf(
  frame: Frame,
  rules: VersionRules,
  size: DrawList['size'],
  inSight: readonly SectionMesh[],
  world?: BlockView,
): DrawList {
  const view = viewOf(frame.camera, size[0] / size[1]);
  const atmosphere = atmosphereOf(frame, rules);
  // Fog hides nothing for sure, since a pack's shader may do without it.
  const meshes = inSight.filter(({ origin, bounds }) => isInFrustum(view, bounds, relativeTo(view.eye, origin)));
  return { size, view, atmosphere, meshes, outline: frame.target && world && outlineAt(world, frame.target) };
}

function outlineAt(world: BlockView, { x, y, z }: NonNullable<Frame['target']>): DrawList['outline'] {
  const state = world.getState(x, y, z);
  return { origin: shapePosition(state, [x, y, z]), shape: outlineOf(state) };
}

export function isSameList(
  { meshes, ...settings }: DrawList,
  { meshes: otherMeshes, ...otherSettings }: DrawList,
): boolean {
  return (
    meshes.length === otherMeshes.length &&
    meshes.every((mesh, at) => mesh === otherMeshes[at]) &&
    JSON.stringify(settings) === JSON.stringify(otherSettings)
  );
}
