import { mat4 } from 'gl-matrix';
import { armPieces, type EntityAssets, type EntityLook, entityPieces } from '../../assets/entities/entities.ts';
import { armourGlint } from '../../assets/entities/glint.ts';
import { entityRenderersListener } from '../../assets/entities/listeners.ts';
import type { Piece } from '../../assets/entities/piece.ts';
import { EquipmentLayers } from '../../assets/equipment/equipment-layers.ts';
import { equipmentListener } from '../../assets/equipment/listener.ts';
import type { ItemModels } from '../../assets/items/item-models.ts';
import { palettesListener } from '../../assets/palettes/listener.ts';
import type { LiveValues } from '../../reload/live-values.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Pose } from '../../world/pose.ts';
import type { Entity, Frame } from '../frame.ts';
import type { Layer } from '../layer.ts';
import { ModelBatches } from '../models/model-batches.ts';
import { lightAt, type PassContext } from '../passes/pass.ts';
import { entitySpace } from '../passes/spaces.ts';
import type { Renderer } from '../renderer.ts';
import { relativeTo } from '../view.ts';
import { swingOf, WalkAnimation } from './walk-animation.ts';

interface Entry {
  entity?: Entity;
  walk?: WalkAnimation;
  isWalking?: boolean;
  /** Where it is at this moment, and in what posture. */
  state?: EntityLook & Pose;
  pieces?: readonly Piece[];
}

/** No entity has this id. */
const OWN_BODY = '';

/** Draws entities. */
export class EntityLayer implements Layer {
  readonly passes = { entities: (context: PassContext) => this.#draw(context) };
  busy = false;
  readonly #batches: ModelBatches;
  readonly #arms = new Map<string, readonly Piece[]>();
  readonly #entries = new Map<string, Entry>();
  #assets: EntityAssets | undefined;
  #changed = false;

  constructor(renderer: Renderer, assets: LiveValues, itemModels: () => ItemModels | undefined) {
    this.#batches = new ModelBatches(renderer.gl, renderer.resources);
    let committed: readonly unknown[] = [];
    assets.onCommit(entityRenderersListener, (skins) => {
      const [equipment, palettes, items] = [assets.get(equipmentListener), assets.get(palettesListener), itemModels()];
      const inputs = [skins, equipment, palettes, items];
      if (!equipment || !palettes || !items || sameItems(committed, inputs)) return;
      committed = inputs;
      this.#assets = {
        skins,
        glint: armourGlint(items.assets.items.resourceFormat),
        equipmentLayers: new EquipmentLayers(equipment, palettes),
        itemPieces: (stack, display) => items.look(stack, { display }).pieces,
      };
      renderer.resources.equipment.clear();
      this.restore();
    });
  }

  update({ entities, body }: Frame, animated: boolean, nowMs: number): boolean {
    for (const [id, entry] of this.#entries) {
      if (id === OWN_BODY ? body : entities.has(id)) continue;
      this.#dropMesh(entry);
      this.#entries.delete(id);
    }
    this.busy = false;
    for (const [id, entity] of entities) this.#follow(id, entity, nowMs);
    if (body) this.#follow(OWN_BODY, body, nowMs);
    const changed = this.#changed || (animated && this.#batches.animated);
    this.#changed = false;
    return changed;
  }

  /** The first person's arm. */
  arm(player: Entity['player']): readonly Piece[] | undefined {
    const model = player?.model ?? 'wide';
    if (this.#assets && !this.#arms.has(model)) this.#arms.set(model, armPieces(this.#assets.skins, model));
    return this.#arms.get(model);
  }

  restore(): void {
    for (const entry of this.#entries.values()) this.#dropMesh(entry);
    this.#batches.dispose();
    this.#arms.clear();
  }

  #dropMesh(entry: Entry): void {
    entry.pieces = undefined;
    this.#changed = true;
  }

  #follow(id: string, entity: Entity, nowMs: number): void {
    const entry = this.#entries.get(id) ?? {};
    if (entity === entry.entity && !entry.isWalking) return;
    this.#entries.set(id, entry);
    const { type, equipment, data, player, stride } = entity;
    if (entity !== entry.entity) entry.walk?.headFor(entity.pose, nowMs);
    if (player && !stride) entry.walk ??= new WalkAnimation(entity.pose);
    entry.entity = entity;
    entry.isWalking = entry.walk?.isMoving(nowMs);
    if (entry.isWalking) this.busy = true;
    const { pose, swing } = entry.walk?.at(nowMs) ?? {
      pose: entity.pose,
      swing: stride && swingOf(stride.walked, stride.speed),
    };
    const state = { ...pose, type, equipment, data, player, swing };
    if (JSON.stringify(state) !== JSON.stringify(entry.state)) this.#dropMesh(entry);
    entry.state = state;
  }

  #draw(context: PassContext): void {
    const { matrix, uniforms } = entitySpace(context);
    this.#batches.build(matrix, () => {
      for (const entry of this.#entries.values()) {
        if (!entry.state || !this.#assets) continue;
        const { x, y, z } = entry.state;
        entry.pieces ??= entityPieces(entry.state, this.#assets);
        const place = mat4.fromTranslation(mat4.create(), relativeTo([x, y, z], context.list.view.eye));
        this.#batches.add(entry.pieces, place, lightAt(context.frame.world, [x, y + 0.75, z]));
      }
    });
    this.#batches.draw(context, uniforms);
  }
}
