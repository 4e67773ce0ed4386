import { type Creature, creaturePieces, type Outfit } from '../../assets/entities/creatures.ts';
import { armourGlint } from '../../assets/entities/glint.ts';
import { entityRenderersListener } from '../../assets/entities/listeners.ts';
import { equipmentListener } from '../../assets/equipment/listener.ts';
import { Wardrobe } from '../../assets/equipment/wardrobe.ts';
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
import { FigureMesh, TexturesInHand } from './figure-mesh.ts';
import { Gait, swingOf } from './gait.ts';

interface Entry {
  entity?: Entity;
  gait?: Gait;
  isWalking?: boolean;
  /** Where it is at this moment, and in what posture. */
  state?: Creature & Pose;
  built?: { readonly mesh: FigureMesh; readonly light: string };
}

/** No entity has this id. */
const OWN_BODY = '';

/** Draws entities. A mesh is built when its entity is first drawn, and again when its look or its light changes. */
export class EntityLayer implements Layer {
  readonly passes = { opaque: (context: PassContext) => this.#draw(context) };
  busy = false;
  readonly #renderer: Renderer;
  readonly #inHand: TexturesInHand;
  readonly #entries = new Map<string, Entry>();
  #outfit: Outfit | undefined;
  #changed = false;
  #showsAnimation = false;

  constructor(renderer: Renderer, assets: LiveValues, itemModels: () => ItemModels | undefined) {
    this.#renderer = renderer;
    this.#inHand = new TexturesInHand(renderer.gl);
    let committed: readonly unknown[] = [];
    assets.onCommit(entityRenderersListener, (skins) => {
      const [equipment, palettes, items] = [assets.get(equipmentListener), assets.get(palettesListener), itemModels()];
      const inputs = [skins, equipment, palettes, items];
      if (!equipment || !palettes || !items || sameItems(committed, inputs)) return;
      committed = inputs;
      this.#outfit = {
        skins,
        glint: armourGlint(items.assets.items.resourceFormat),
        wardrobe: new Wardrobe(equipment, palettes),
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
    this.#inHand.clear();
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
    if (entity !== entry.entity) entry.gait?.headFor(entity.pose, nowMs);
    if (player && !stride) entry.gait ??= new Gait(entity.pose);
    entry.entity = entity;
    entry.isWalking = entry.gait?.isMoving(nowMs);
    if (entry.isWalking) this.busy = true;
    const { pose, swing } = entry.gait?.at(nowMs) ?? {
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
      if (!state || !this.#outfit) continue;
      const { x, y, z } = state;
      const light = context.lightAt([x, y + 0.75, z]);
      if (entry.built?.light !== light.join()) {
        entry.built?.mesh.dispose();
        const figure = { pieces: creaturePieces(state, this.#outfit), offset: [0, 0, 0] as const, light };
        entry.built = { mesh: new FigureMesh(context.gl, this.#renderer.resources, [figure]), light: light.join() };
      }
      const { mesh } = entry.built;
      if (drawInWorld(context, mesh, [x, y, z], this.#inHand) && mesh.animated) this.#showsAnimation = true;
    }
  }
}
