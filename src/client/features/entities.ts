import { hasFixture } from '../../assets/entities/blocks.ts';
import { armourGlint } from '../../assets/entities/glint.ts';
import { blockEntityRenderersListener, entityRenderersListener } from '../../assets/entities/listeners.ts';
import { equipmentListener } from '../../assets/equipment/listener.ts';
import { Wardrobe } from '../../assets/equipment/wardrobe.ts';
import { palettesListener } from '../../assets/palettes/listener.ts';
import { type EntityState, equipmentOf } from '../../protocol/play-state.ts';
import { sameItems } from '../../reload/recorder.ts';
import { BlockEntityLayer } from '../../render/block-entities/block-entity-layer.ts';
import { EntityLayer, type Sighting } from '../../render/entities/entity-layer.ts';
import { Gait, swingOf } from '../../render/entities/gait.ts';
import { PERSPECTIVES, thirdPersonCamera } from '../../render/entities/third-person.ts';
import type { Pose } from '../../world/pose.ts';
import { itemViewOf } from '../items/item-view.ts';
import type { Play } from '../play/play.ts';
import type { Feature, FeatureParts } from './feature.ts';

/** No entity has this id. */
const OWN_BODY = 'self';

export function startEntities(parts: FeatureParts): Feature {
  const { model, view } = parts;
  const { renderer, play } = view;
  const entities = new EntityLayer(renderer);
  const blocks = new BlockEntityLayer(
    renderer,
    play.world,
    (block) => play.heard.blockEntities.get(block.join())?.data,
  );
  renderer.addLayer(blocks);
  renderer.addLayer(entities);
  renderer.claimBlocks(hasFixture);
  play.on('block_entities', ({ changed, removed }) => {
    for (const block of [...changed.map((entity) => entity.block), ...removed]) blocks.dataChanged(block);
  });
  followAssets(parts, entities, blocks);
  const walkers = followEntities(play, entities);

  let presses = 0;
  let wasHeld = false;
  model.heldActions.subscribe((held) => {
    const isPressed = held.has('perspective') && !wasHeld;
    wasHeld = held.has('perspective');
    if (!isPressed) return;
    const perspective = PERSPECTIVES[++presses % PERSPECTIVES.length];
    play.detach = perspective === 'first' ? undefined : (eye) => thirdPersonCamera(eye, perspective, play.world);
  });

  return {
    frame(_frame, now) {
      entities.show(OWN_BODY, play.detach && ownSighting(play));
      walkers.advance(now);
    },
    busy: walkers.busy,
  };
}

function sightingOf(
  { type, equipment, data, player }: Omit<EntityState, 'id' | 'pose'>,
  { x, y, z, yaw, pitch }: Pose,
  swing = 0,
): Sighting {
  return { feet: [x, y, z], creature: { type, yaw, pitch, equipment, data, player, swing } };
}

function ownSighting({ body, heard }: Play): Sighting {
  const { inventory, self } = heard.states;
  const player = { name: self.name, model: self.model, sneaking: body.sneaking };
  const equipment = equipmentOf(inventory.slots, inventory.selected);
  return sightingOf({ type: 'minecraft:player', equipment, data: {}, player }, body, swingOf(body.walked, body.speed));
}

/** Shows what the server tells of. Players walk to each new pose, and all else stands where it is put. */
function followEntities(play: Play, layer: EntityLayer): { advance(now: number): void; busy(): boolean } {
  const gaits = new Map<string, Gait>();
  const walking = new Map<EntityState['id'], EntityState>();
  play.on('entities', ({ changed, removed }) => {
    for (const id of removed) {
      gaits.delete(id);
      walking.delete(id);
      layer.show(id, undefined);
    }
    for (const entity of changed) {
      const gait = gaits.get(entity.id);
      gait?.headFor(entity.pose, performance.now());
      if (gait) walking.set(entity.id, entity);
      else layer.show(entity.id, sightingOf(entity, entity.pose));
      if (entity.player && !gait) gaits.set(entity.id, new Gait(entity.pose));
    }
  });
  return {
    advance(now) {
      for (const [id, entity] of walking) {
        const gait = gaits.get(id) as Gait;
        const { pose, swing } = gait.at(now);
        layer.show(id, sightingOf(entity, pose, swing));
        if (!gait.isMoving(now)) walking.delete(id);
      }
    },
    busy: () => walking.size > 0,
  };
}

function followAssets({ assets, view }: FeatureParts, entities: EntityLayer, blocks: BlockEntityLayer): void {
  let dressedIn: readonly unknown[] = [];
  assets.onCommit(entityRenderersListener, (skins) => {
    const [equipment, palettes] = [assets.get(equipmentListener), assets.get(palettesListener)];
    const items = itemViewOf(view).models.get();
    const inputs = [skins, equipment, palettes, items];
    if (!equipment || !palettes || !items || sameItems(dressedIn, inputs)) return;
    dressedIn = inputs;
    entities.dress({
      skins,
      glint: armourGlint(items.assets.items.resourceFormat),
      wardrobe: new Wardrobe(equipment, palettes),
      itemPieces: (stack, display) => items.look(stack, { display }).pieces,
    });
  });
  assets.onCommit(blockEntityRenderersListener, (kit) => blocks.useKit(kit));
}
