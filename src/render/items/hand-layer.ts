import type { ItemLook } from '../../assets/items/item-models.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { FigureMesh } from '../entities/figure-mesh.ts';
import type { Layer } from '../layer.ts';
import type { Pass } from '../passes/pass.ts';
import type { GpuResources } from '../resources.ts';
import { viewOf } from '../view.ts';

/** From the eye, which looks along -z. */
const RIGHT_HAND: Vec3 = [0.56, -0.52, -0.72];
/** The hand keeps its place whatever the player's field of view. */
const HAND_CAMERA = { x: 0, y: 0, z: 0, yaw: 180, pitch: 0, fov: 70 };
const AT_THE_EYE = { SectionOffset: [0, 0, 0], EyeInBlock: [0, 0, 0] };

/** Draws the held item in first person. `held` must give the same object while the item looks the same. */
export function handLayer(
  gl: WebGL2RenderingContext,
  resources: GpuResources,
  held: () => ItemLook | undefined,
): Layer {
  let look: ItemLook | undefined;
  let built: { readonly mesh: FigureMesh; readonly inputs: readonly unknown[] } | undefined;

  const hand: Pass = ({ programs, scene, uniforms, counts, lightAt }) => {
    if (!look) return;
    const light = lightAt(scene.view.eye);
    const inputs = [look, ...light];
    if (!built || !sameItems(built.inputs, inputs)) {
      built?.mesh.dispose();
      built = { inputs, mesh: new FigureMesh(gl, resources, [{ pieces: look.pieces, offset: RIGHT_HAND, light }]) };
    }
    const ViewProjection = viewOf(HAND_CAMERA, scene.size[0] / scene.size[1]).viewProjection;
    const drawn = built.mesh.draw(programs, { ...uniforms, ...AT_THE_EYE, ViewProjection });
    counts.drawCalls += drawn.drawCalls;
    counts.quadsDrawn += drawn.quadsDrawn;
  };

  const isAnimated = ({ pieces }: ItemLook): boolean =>
    pieces.some(
      ({ skin }) => 'atlas' in skin && resources.atlases.get(skin.atlas)?.atlas.sprites.get(skin.sprite)?.animation,
    );

  return {
    passes: { hand },
    update(_, animated) {
      const before = look;
      look = held();
      return look !== before || (animated && look !== undefined && isAnimated(look));
    },
    restore() {
      built = undefined;
    },
    dispose: () => built?.mesh.dispose(),
  };
}
