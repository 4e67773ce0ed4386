import { equipmentOf } from '../../protocol/play-state.ts';
import type { Entity } from '../../render/stage.ts';
import { PERSPECTIVES, thirdPersonCamera } from '../../world/third-person.ts';
import type { Play } from '../play/play.ts';
import type { Feature, Parts } from './feature.ts';

/** The third-person views. */
export function startEntities({ shell, view: { play } }: Parts<'shell' | 'view'>): Feature {
  let presses = 0;
  let wasHeld = false;
  shell.heldActions.subscribe((held) => {
    const isPressed = held.has('perspective') && !wasHeld;
    wasHeld = held.has('perspective');
    if (!isPressed) return;
    const perspective = PERSPECTIVES[++presses % PERSPECTIVES.length];
    play.detach = perspective === 'first' ? undefined : (eye) => thirdPersonCamera(eye, perspective, play.world);
  });

  return { frame: (frame) => play.detach && { ...frame, body: ownBody(play) } };
}

function ownBody({ body, heard }: Play): Entity {
  const { inventory, self } = heard.states;
  const equipment = equipmentOf(inventory.slots, inventory.selected);
  const player = { model: self.model, sneaking: body.sneaking };
  return { type: 'minecraft:player', equipment, player, pose: body, stride: body };
}
