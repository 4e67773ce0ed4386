import type { ItemLook, ItemModels } from '../../assets/items/item-models.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { itemSurroundings } from '../../world/item-surroundings.ts';
import { ModelMesh } from '../entities/model-mesh.ts';
import type { Layer } from '../layer.ts';
import type { Pass } from '../passes/pass.ts';
import type { GpuResources } from '../resources.ts';
import { viewOf } from '../view.ts';

/** From the eye, which looks along -z. */
const RIGHT_HAND: Vec3 = [0.56, -0.52, -0.72];
/** The hand keeps its place whatever the player's field of view. */
const HAND_CAMERA = { x: 0, y: 0, z: 0, yaw: 180, pitch: 0, fov: 70 };
const IN_HAND = { display: 'firstperson_righthand', selected: true } as const;
const AT_THE_EYE = { SectionOffset: [0, 0, 0], EyeInBlock: [0, 0, 0] };

/** Draws the held item in first person. */
export function handLayer(
  gl: WebGL2RenderingContext,
  resources: GpuResources,
  models: () => ItemModels | undefined,
): Layer {
  let look: ItemLook | undefined;
  let lookedAt: readonly unknown[] = [];
  let built: { readonly mesh: ModelMesh; readonly inputs: readonly unknown[] } | undefined;

  const hand: Pass = (context) => {
    const { list, uniforms, lightAt } = context;
    if (!look) return;
    const light = lightAt(list.view.eye);
    const inputs = [look, ...light];
    if (!built || !sameItems(built.inputs, inputs)) {
      built?.mesh.dispose();
      built = { inputs, mesh: new ModelMesh(gl, resources, [{ pieces: look.pieces, offset: RIGHT_HAND, light }]) };
    }
    const ViewProjection = viewOf(HAND_CAMERA, list.size[0] / list.size[1]).viewProjection;
    built.mesh.draw(context, { ...uniforms, ...AT_THE_EYE, ViewProjection });
  };

  const isAnimated = ({ pieces }: ItemLook): boolean =>
    pieces.some(
      ({ skin }) => 'atlas' in skin && resources.atlases.get(skin.atlas)?.atlas.sprites.get(skin.sprite)?.animation,
    );

  return {
    passes: { hand },
    update(frame, animated) {
      const before = look;
      const [items, surroundings] = [models(), itemSurroundings(frame)];
      const inputs = [items, frame.hand, ...Object.values(surroundings)];
      if (!sameItems(inputs, lookedAt)) {
        look = frame.hand && items?.look(frame.hand, { ...surroundings, ...IN_HAND, date: new Date() });
      }
      lookedAt = inputs;
      return look !== before || (animated && look !== undefined && isAnimated(look));
    },
    restore() {
      built = undefined;
    },
  };
}
