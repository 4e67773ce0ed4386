import { mat4 } from 'gl-matrix';
import type { BlockLook } from '../../assets/block-entities/look.ts';
import type { EntityAssets } from '../../assets/entities/entities.ts';
import type { Box } from '../../core/blocks/shapes.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Placement } from '../entities/figure.ts';
import { type Frame, timeOf } from '../frame.ts';
import { packLight } from '../gl/vertices.ts';
import type { Layer } from '../layer.ts';
import { ModelBatches } from '../models/model-batches.ts';
import { lightAt, type PassContext } from '../passes/pass.ts';
import { entitySpace } from '../passes/spaces.ts';
import type { Renderer } from '../renderer.ts';
import type { WorldText } from '../text/world-text.ts';
import { isInFrustum, relativeTo, type View } from '../view.ts';
import { PlacedBlocks } from './placed-blocks.ts';
import { addSignText, isObfuscated } from './sign-text.ts';
import type { addSpawned } from './spawned.ts';

interface Sighted {
  readonly block: Vec3;
  readonly look: BlockLook;
  /** The camera, from the block's middle. */
  readonly eye: Vec3;
  readonly distance: number;
  readonly hasTimedText: boolean;
}

/** The game's, in blocks. */
const RANGE = 64;
const BLOCK_LIGHT = packLight(15, 0);
/** From a block's middle. Banners, heads and a mod's models reach into other blocks. */
const REACH: Box = [-2, -2, -2, 2, 2, 2];
const BEAM_REACH: Box = [-1, -320, -1, 1, 2048, 1];

/** Draws what code draws of blocks. What is still is kept apart, so that a swaying banner uploads only itself. */
export class BlockEntityLayer implements Layer {
  readonly passes = { entities: (context: PassContext) => this.#draw(context) };
  readonly #placed = new PlacedBlocks();
  readonly #still: ModelBatches;
  readonly #moving: ModelBatches;
  readonly #text: WorldText;
  readonly #resources: Renderer['resources'];
  readonly #assets: () => EntityAssets | undefined;
  readonly #launch: (work: Promise<void>) => void;
  #addSpawned: typeof addSpawned | 'loading' | undefined;
  #sighted: readonly Sighted[] = [];
  /** What the batches were built for. Empty once a block or the light has changed. */
  #built: readonly unknown[] = [];
  /** The time that the moving ones were built for, if they depend on it. */
  #builtTime: number | undefined;
  #changed = false;

  /** `launch` takes work that nobody awaits, whose failure the user must see. */
  constructor(
    { gl, resources }: Renderer,
    assets: () => EntityAssets | undefined,
    launch: (work: Promise<void>) => void,
  ) {
    this.#still = new ModelBatches(gl, resources);
    this.#moving = new ModelBatches(gl, resources);
    this.#text = resources.text;
    this.#resources = resources;
    this.#assets = assets;
    this.#launch = launch;
  }

  get busy(): boolean {
    return this.#addSpawned === 'loading' || this.#changed;
  }

  update(frame: Frame, animated: boolean): boolean {
    const changed = this.#placed.update(frame, this.#assets()) || this.#changed;
    this.#changed = false;
    if (changed) this.#built = [];
    return changed || (animated && (this.#still.animated || this.#moving.animated));
  }

  restore(): void {
    this.#still.dispose();
    this.#moving.dispose();
    this.#built = [];
  }

  #load(): 'loading' {
    const use = (add: typeof addSpawned): void => {
      this.#addSpawned = add;
      this.#changed = true;
    };
    this.#launch(
      import('./spawned.ts').then(
        (loaded) => use(loaded.addSpawned),
        (error) => {
          use(() => {});
          throw error;
        },
      ),
    );
    return 'loading';
  }

  /** From far to near, for the sake of what is blended. */
  #inSight(view: View, range: number): Sighted[] {
    const sighted: Sighted[] = [];
    for (const placed of this.#placed) {
      const { block } = placed;
      const eye = relativeTo(view.eye, [block[0] + 0.5, block[1] + 0.5, block[2] + 0.5]);
      if (!isInFrustum(view, BEAM_REACH, eye) && !isInFrustum(view, REACH, eye)) continue;
      const [look, distance] = [this.#placed.lookOf(placed), Math.hypot(...eye)];
      if (!look.hasBeam && (distance > range || !isInFrustum(view, REACH, eye))) continue;
      sighted.push({ block, look, eye, distance, hasTimedText: isObfuscated(look.texts ?? [], this.#text) });
    }
    return sighted.sort((a, b) => b.distance - a.distance);
  }

  #draw(context: PassContext): void {
    const { frame, list, pipelines } = context;
    const space = entitySpace(context);
    const time = timeOf(frame);
    const build = (batches: ModelBatches, add: (each: Sighted, light: number, placement: Placement) => void): void =>
      batches.build(space.matrix, () => {
        for (const each of this.#sighted) {
          const [[x, y, z], { trace }] = [each.block, this.#resources];
          if (trace) trace.subject = { kind: 'block', at: each.block, state: frame.world.getState(x, y, z) };
          const matrix = mat4.fromTranslation(mat4.create(), relativeTo(each.block, list.view.eye));
          const pose = { x: x + 0.5, y, z: z + 0.5, yaw: 0, pitch: 0 };
          add(each, lightOf(each, frame), {
            frame,
            time,
            nowMs: 0,
            text: this.#text,
            batches,
            matrix,
            pose,
          });
        }
      });

    const inputs = [...list.view.eye, ...list.view.planes.flat(), ...space.matrix, this.#text.typeface];
    const isOutdated = this.#still.outdated || this.#moving.outdated || !sameItems(this.#built, inputs);
    if (isOutdated) {
      this.#built = inputs;
      this.#sighted = this.#inSight(list.view, RANGE + (frame.extraRange ?? 0));
      build(this.#still, addStill);
    }
    if (isOutdated || (this.#builtTime ?? time) !== time) {
      this.#builtTime = undefined;
      build(this.#moving, (each, light, placement) => {
        if (this.#addMoving(each, light, placement)) this.#builtTime = time;
      });
    }
    pipelines.tally.isTimed ||= this.#builtTime !== undefined;
    this.#still.draw(context, space.uniforms);
    this.#moving.draw(context, space.uniforms);
  }

  /** Returns whether it would differ at a later time. */
  #addMoving({ look, eye, distance, hasTimedText }: Sighted, light: number, placement: Placement): boolean {
    const { batches, matrix, time, frame } = placement;
    const { moving, until = Infinity, texts = [], spawns } = look;
    const assets = this.#assets();
    if (moving) batches.add(moving({ time, eye, camera: frame.camera }), matrix, light);
    if (hasTimedText) for (const side of texts) addSignText(side, light, distance, placement);
    if (spawns && assets) {
      this.#addSpawned ??= this.#load();
      if (this.#addSpawned !== 'loading') this.#addSpawned(spawns, assets, placement);
    }
    return (moving !== undefined && time < until) || hasTimedText || spawns !== undefined;
  }
}

function lightOf({ block: [x, y, z], look: { twin } }: Sighted, { world }: Frame): number {
  const own = lightAt(world, [x, y, z]);
  const other = twin ? lightAt(world, [x + twin[0], y, z + twin[2]]) : own;
  return Math.max(own & BLOCK_LIGHT, other & BLOCK_LIGHT) | Math.max(own & ~BLOCK_LIGHT, other & ~BLOCK_LIGHT);
}

function addStill(
  { look: { still, texts = [] }, distance, hasTimedText }: Sighted,
  light: number,
  placement: Placement,
): void {
  if (still) placement.batches.add(still, placement.matrix, light);
  if (!hasTimedText) for (const side of texts) addSignText(side, light, distance, placement);
}
