import type { Vec3 } from '../../world/coordinates.ts';
import { eyeBlock, type PassContext } from '../passes/pass.ts';
import { fogDistance, isInFrustum, relativeTo } from '../view.ts';
import type { EquipmentTextures, ModelMesh } from './model-mesh.ts';

/** Draws a mesh at a place in the world, if it can be seen from the camera. Returns whether it could. */
export function drawInWorld(
  context: PassContext,
  mesh: ModelMesh,
  origin: Vec3,
  equipment?: EquipmentTextures,
): boolean {
  const { list, uniforms } = context;
  const eye = relativeTo(list.view.eye, origin);
  if (!isInFrustum(list.view, mesh.bounds, eye) || fogDistance(mesh.bounds, eye) >= list.atmosphere.FogRange[1]) {
    return false;
  }
  mesh.draw(context, { ...uniforms, SectionOffset: relativeTo(origin, eyeBlock(list)) }, equipment);
  return true;
}
