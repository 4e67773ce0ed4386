import { type EntityAssets, type EntityLook, entityPieces } from '../../assets/entities/entities.ts';
import { armourGlint } from '../../assets/entities/glint.ts';
import { entityRenderersListener } from '../../assets/entities/listeners.ts';
import { EquipmentLayers } from '../../assets/equipment/equipment-layers.ts';
import { equipmentListener } from '../../assets/equipment/listener.ts';
import type { ItemModels } from '../../assets/items/item-models.ts';
import { palettesListener } from '../../assets/palettes/listener.ts';
import type { LiveValues } from '../../reload/live-values.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Pose } from '../../world/pose.ts';
import type { Entity, Frame } from '../frame.ts';
import type { Layer } from '../layer.ts';
import type { PassContext } from '../passes/pass.ts';
import type { Renderer } from '../renderer.ts';
import { drawInWorld } from './draw-mesh.ts';
import { EquipmentTextures, ModelMesh } from './model-mesh.ts';
import { swingOf, WalkAnimation } from './walk-animation.ts';

interface Entry {
  entity?: Entity;
  walk?: WalkAnimation;
  isWalking?: boolean;
  /** Where it is at this moment, and in what posture. */
  state?: EntityLook & Pose;
  built?: { readonly mesh: ModelMesh; readonly light: string };
}

/** No entity has this id. */
const OWN_BODY = '';

/** Draws entities. A mesh is built when its entity is first drawn, and again when its look or its light changes. */
export class EntityLayer implements Layer {
  readonly passes = { opaque: (context: PassContext) => this.#draw(context) };
  busy = false;
  readonly #renderer: Renderer;
  readonly #equipment: EquipmentTextures;
  readonly #entries = new Map<string, Entry>();
  #assets: EntityAssets | undefined;
  #changed = false;
  #showsAnimation = false;

  constructor(renderer: Renderer, assets: LiveValues, itemModels: () => ItemModels | undefined) {
    this.#renderer = renderer;
    this.#equipment = new EquipmentTextures(renderer.gl);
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
    const changed = this.#changed || (animated && this.#showsAnimation);
    this.#changed = false;
    return changed;
  }

  restore(): void {
    for (const entry of this.#entries.values()) this.#dropMesh(entry);
    this.#equipment.clear();
  }

  #dropMesh(entry: Entry): void {
    entry.built?.mesh.dispose();
    entry.built = undefined;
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
    this.#showsAnimation = false;
    for (const entry of this.#entries.values()) {
      const { state } = entry;
      if (!state || !this.#assets) continue;
      const { x, y, z } = state;
      const light = context.lightAt([x, y + 0.75, z]);
      if (entry.built?.light !== light.join()) {
        entry.built?.mesh.dispose();
        const model = { pieces: entityPieces(state, this.#assets), offset: [0, 0, 0] as const, light };
        entry.built = { mesh: new ModelMesh(context.gl, this.#renderer.resources, [model]), light: light.join() };
      }
      const { mesh } = entry.built;
      if (drawInWorld(context, mesh, [x, y, z], this.#equipment) && mesh.animated) this.#showsAnimation = true;
    }
  }
}
