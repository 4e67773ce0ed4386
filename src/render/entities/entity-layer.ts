import { mat4 } from 'gl-matrix';
import { armPieces } from '../../assets/entities/arm.ts';
import type { EntityAssets } from '../../assets/entities/entities.ts';
import type { Piece } from '../../assets/entities/piece.ts';
import type { ItemModels } from '../../assets/items/item-models.ts';
import { randomEntitiesListener } from '../../assets/random-entities/listener.ts';
import type { LiveValues } from '../../reload/live-values.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { ClientWorld } from '../../world/client-world.ts';
import type { Pose } from '../../world/pose.ts';
import { type Entity, type Frame, timeOf } from '../frame.ts';
import type { Layer } from '../layer.ts';
import { ModelBatches } from '../models/model-batches.ts';
import type { PassContext } from '../passes/pass.ts';
import { entitySpace } from '../passes/spaces.ts';
import type { Renderer } from '../renderer.ts';
import type { View } from '../view.ts';
import { followEntityAssets } from './entity-assets.ts';
import type { Figure, Moment, Presenter } from './figure.ts';

interface Entry {
  readonly entity: Entity;
  readonly figure: Figure | undefined;
  readonly assets: EntityAssets;
  readonly typeface: unknown;
  readonly isRidden: boolean;
}

interface Sighted {
  readonly entity: Entity;
  readonly figure: Figure;
  readonly pose: Pose;
  readonly distance: number;
}

/** No entity has this id. */
const OWN_BODY = '';

/** Draws entities. What each looks like is up to `figures.ts`. */
export class EntityLayer implements Layer {
  readonly passes = { entities: (context: PassContext) => this.#draw(context) };
  busy = false;
  readonly #renderer: Renderer;
  readonly #batches: ModelBatches;
  readonly #assetsWith: ReturnType<typeof followEntityAssets>;
  readonly #values: LiveValues;
  readonly #launch: (work: Promise<void>) => void;
  readonly #entries = new Map<string, Entry>();
  #assets: EntityAssets | undefined;
  #figureOf: Presenter | 'loading' | undefined;
  #arm: { readonly inputs: readonly unknown[]; readonly pieces: readonly Piece[] } | undefined;
  #world: ClientWorld | undefined;
  #unsubscribe: (() => void) | undefined;
  #nowMs = 0;
  #wasSettling = false;
  /** The view that the batches were built for. Empty once an entity or the light has changed. */
  #built: readonly number[] = [];
  /** The time that they were built for, if they depend on it. */
  #builtTime: number | undefined;

  /** `launch` takes work that nobody awaits, whose failure the user must see. */
  constructor(
    renderer: Renderer,
    values: LiveValues,
    itemModels: () => ItemModels | undefined,
    launch: (work: Promise<void>) => void,
  ) {
    this.#renderer = renderer;
    this.#batches = new ModelBatches(renderer.gl, renderer.resources);
    this.#assetsWith = followEntityAssets(values, itemModels);
    this.#values = values;
    this.#launch = launch;
  }

  /** As of the last frame. */
  get assets(): EntityAssets | undefined {
    return this.#assets;
  }

  update(frame: Frame, animated: boolean, nowMs: number): boolean {
    const assets = this.#assetsWith(frame.registries);
    if (assets !== this.#assets) this.#renderer.resources.equipment.clear();
    this.#assets = assets;
    this.#nowMs = nowMs;
    let changed = frame.world !== this.#world;
    if (changed) this.#enter(frame.world);
    if (frame.entities.size > 0 || frame.body) this.#figureOf ??= this.#load();
    const moment = this.#momentOf(frame);
    if (assets && typeof this.#figureOf === 'function' && this.#follow(moment, assets, this.#figureOf)) changed = true;
    let isSettling = false;
    for (const { figure } of this.#entries.values()) isSettling ||= figure?.isSettling?.(moment) ?? false;
    changed ||= isSettling || this.#wasSettling;
    this.#wasSettling = isSettling;
    this.busy = isSettling || this.#figureOf === 'loading';
    if (changed) this.#built = [];
    return changed || (animated && this.#batches.animated);
  }

  /** The first person's arm. */
  arm(player: Entity['player']): readonly Piece[] | undefined {
    const skins = this.#assets?.skins;
    const inputs = [skins, player?.model, player?.skin];
    if (skins && !sameItems(this.#arm?.inputs ?? [], inputs)) this.#arm = { inputs, pieces: armPieces(skins, player) };
    return this.#arm?.pieces;
  }

  restore(): void {
    this.#batches.dispose();
    this.#built = [];
  }

  #momentOf(frame: Frame): Moment {
    return { frame, time: timeOf(frame), nowMs: this.#nowMs, text: this.#renderer.resources.text };
  }

  #load(): 'loading' {
    const loaded = import('./figures.ts').then(({ figureOf }) => {
      this.#figureOf = figureOf;
    });
    this.#launch(
      loaded.catch((error) => {
        this.#figureOf = () => undefined;
        throw error;
      }),
    );
    return 'loading';
  }

  #enter(world: ClientWorld): void {
    this.#unsubscribe?.();
    this.#entries.clear();
    this.#world = world;
    const relight = (): void => {
      this.#built = [];
    };
    this.#unsubscribe = world.subscribe({ sectionChanged: relight, chunkUnloaded: relight });
  }

  /** Returns whether any entity came, went or changed. */
  #follow(moment: Moment, assets: EntityAssets, figureOf: Presenter): boolean {
    const { entities, body } = moment.frame;
    const { typeface } = moment.text;
    const random = this.#values.get(randomEntitiesListener)?.shown;
    let changed = false;
    const ridden = new Set([body?.vehicle]);
    for (const { vehicle } of entities.values()) if (vehicle !== undefined) ridden.add(vehicle);
    const follow = (entity: Entity, id: string): void => {
      const [known, isRidden] = [this.#entries.get(id), ridden.has(id)];
      const isCurrent = known?.entity === entity && known.assets === assets && known.typeface === typeface;
      if (isCurrent && known.isRidden === isRidden) return;
      const before = known?.entity.type === entity.type ? known.figure : undefined;
      const figure = figureOf(entity, { assets, moment, isRidden, before, random });
      this.#entries.set(id, { entity, figure, assets, typeface, isRidden });
      changed ||= figure !== undefined || known?.figure !== undefined;
    };
    entities.forEach(follow);
    if (body) follow(body, OWN_BODY);
    if (this.#entries.size === entities.size + (body ? 1 : 0)) return changed;
    for (const id of this.#entries.keys()) if (id === OWN_BODY ? !body : !entities.has(id)) this.#entries.delete(id);
    return true;
  }

  /** From far to near, for the sake of what is blended. */
  #inSight({ eye, planes }: View, moment: Moment): Sighted[] {
    const sighted: Sighted[] = [];
    for (const { entity, figure } of this.#entries.values()) {
      if (!figure) continue;
      const pose = figure.poseAt?.(moment) ?? entity.pose;
      const [dx, dy, dz] = [pose.x - eye[0], pose.y - eye[1], pose.z - eye[2]];
      const distance = Math.sqrt(dx * dx + dy * dy + dz * dz);
      const isInside = ([x, y, z]: View['eye']): boolean =>
        x * dx + y * dy + z * dz >= -figure.reach * (Math.abs(x) + Math.abs(y) + Math.abs(z));
      const isNear = figure.range > 0 && distance < figure.range + (moment.frame.extraRange ?? 0);
      if (isNear && planes.every(isInside)) sighted.push({ entity, figure, pose, distance });
    }
    return sighted.sort((a, b) => b.distance - a.distance);
  }

  #draw(context: PassContext): void {
    const { frame, list, pipelines } = context;
    const batches = this.#batches;
    const space = entitySpace(context);
    const { eye, planes } = list.view;
    const moment = this.#momentOf(frame);
    const view = [...eye, ...planes.flat(), ...space.matrix];
    if (batches.outdated || !sameItems(this.#built, view) || (this.#builtTime ?? moment.time) !== moment.time) {
      this.#built = view;
      this.#builtTime = undefined;
      const placement = { ...moment, batches, matrix: mat4.create(), pose: frame.camera as Pose };
      batches.build(space.matrix, () => {
        const { trace } = this.#renderer.resources;
        for (const { entity, figure, pose } of this.#inSight(list.view, moment)) {
          if (trace) trace.subject = { kind: 'entity', type: entity.type };
          placement.pose = pose;
          mat4.fromTranslation(placement.matrix, [pose.x - eye[0], pose.y - eye[1], pose.z - eye[2]]);
          if (figure.add(placement)) this.#builtTime = moment.time;
        }
      });
    }
    pipelines.tally.isTimed ||= this.#builtTime !== undefined;
    batches.draw(context, space.uniforms);
  }
}
