import { mat4 } from 'gl-matrix';
import type { Piece } from '../../assets/entities/piece.ts';
import type { ItemContext } from '../../assets/items/context.ts';
import type { ItemModels } from '../../assets/items/item-models.ts';
import type { HeldItem } from '../../assets/sighting.ts';
import { sameItems } from '../../reload/recorder.ts';
import { itemSurroundings } from '../../world/item-surroundings.ts';
import { RADIANS } from '../../world/pose.ts';
import type { Frame, Hands } from '../frame.ts';
import type { Layer } from '../layer.ts';
import { ModelBatches } from '../models/model-batches.ts';
import { lightAt, type Pass } from '../passes/pass.ts';
import { handSpace } from '../passes/spaces.ts';
import type { Renderer } from '../renderer.ts';

/** From the eye, which looks along -z. */
const RIGHT_HAND = mat4.fromTranslation(mat4.create(), [0.56, -0.52, -0.72]);
const LEFT_HAND = mat4.fromTranslation(mat4.create(), [-0.56, -0.52, -0.72]);

/** From a standing player's pixels to the eye's blocks: the right arm reaches in from the lower corner. */
function armMatrix(): mat4 {
  const matrix = mat4.fromTranslation(mat4.create(), [0.64, -0.6, -0.72]);
  mat4.rotateY(matrix, matrix, 45 * RADIANS);
  mat4.translate(matrix, matrix, [-1, 3.6, 3.5]);
  mat4.rotateZ(matrix, matrix, 120 * RADIANS);
  mat4.rotateX(matrix, matrix, 200 * RADIANS);
  mat4.rotateY(matrix, matrix, -135 * RADIANS);
  mat4.translate(matrix, matrix, [5.6, 1.5, 0]);
  return mat4.scale(matrix, matrix, [1 / 16, -1 / 16, -1 / 16]);
}
const PLACES = [RIGHT_HAND, LEFT_HAND, armMatrix()];
const NOTHING: readonly Piece[] = [];

/** What the packs give the first person. Each returns the very same value until its look may have changed. */
export interface HandAssets {
  items(): ItemModels | undefined;
  /** The right arm of a standing player, in pixels. */
  arm(player: Hands['player']): readonly Piece[] | undefined;
}

/** Draws what is held in first person, and the arm if its hand is empty. */
export function handLayer({ gl, resources }: Renderer, assets: HandAssets): Layer & { held(): HeldItem[] } {
  const batches = new ModelBatches(gl, resources);
  /** In the order of `PLACES`. */
  let shown: readonly (readonly Piece[])[] = [];
  let held: readonly (HeldItem | undefined)[] = [];
  let lookedAt: readonly unknown[] = [];
  let built: readonly unknown[] = [];

  function look(frame: Frame): void {
    const { main, off, player } = frame.hands ?? {};
    const [items, surroundings] = [assets.items(), itemSurroundings(frame)];
    const arm = frame.hands && !main ? assets.arm(player) : undefined;
    const inputs = [items, main, off, arm, ...Object.values(surroundings)];
    if (sameItems(inputs, lookedAt)) return;
    lookedAt = inputs;
    const hold = (stack: Hands['main'], own: ItemContext): HeldItem | undefined => {
      const context = { ...surroundings, date: new Date(), ...own };
      return stack && items && { stack, context, pieces: items.look(stack, context).pieces };
    };
    held = [
      hold(main, { display: 'firstperson_righthand', selected: true }),
      hold(off, { display: 'firstperson_lefthand' }),
    ];
    shown = [held[0]?.pieces, held[1]?.pieces, arm].map((pieces) => pieces ?? NOTHING);
  }

  const hand: Pass = (context) => {
    look(context.frame);
    const { matrix, uniforms } = handSpace(context);
    const light = lightAt(context.frame.world, context.list.view.eye);
    const inputs = [...shown, light, ...matrix];
    if (batches.outdated || !sameItems(built, inputs)) {
      batches.build(matrix, () => {
        for (const [at, pieces] of shown.entries()) {
          if (resources.trace) resources.trace.subject = { kind: 'hand', item: held[at] };
          batches.add(pieces, PLACES[at], light);
        }
      });
    }
    built = inputs;
    batches.draw(context, uniforms);
  };

  return {
    passes: { hand },
    held: () => held.flatMap((item) => item ?? []),
    update(frame, animated) {
      const before = shown;
      look(frame);
      return !sameItems(before, shown) || (animated && batches.animated);
    },
    restore() {
      batches.dispose();
      built = [];
    },
  };
}
