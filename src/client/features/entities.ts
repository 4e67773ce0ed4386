import type { PlainTexture } from '../../assets/textures/plain-textures.ts';
import { equipmentOf } from '../../protocol/play-state.ts';
import type { Entity, Frame } from '../../render/stage.ts';
import { PERSPECTIVES, thirdPersonCamera } from '../../world/third-person.ts';
import type { Play } from '../play/play.ts';
import type { Feature, Parts } from './feature.ts';
import type { OwnSkin } from './own-skin.ts';

/** The third-person views, and the player's own skin. */
export function startEntities({ shell, view: { play } }: Parts<'shell' | 'view'>, ownSkin: OwnSkin): Feature {
  let presses = 0;
  let wasHeld = false;
  shell.heldActions.subscribe((held) => {
    const isPressed = held.has('perspective') && !wasHeld;
    wasHeld = held.has('perspective');
    if (!isPressed) return;
    const perspective = PERSPECTIVES[++presses % PERSPECTIVES.length];
    play.detach = perspective === 'first' ? undefined : (eye) => thirdPersonCamera(eye, perspective, play.world);
  });

  function frame(played: Frame): Frame {
    const [{ hands }, skin] = [played, ownSkin.get()];
    if (play.detach) return { ...played, body: ownBody(play, skin) };
    return skin && hands?.player ? { ...played, hands: { ...hands, player: { ...hands.player, skin } } } : played;
  }
  return { frame };
}

function ownBody({ body, heard }: Play, skin: PlainTexture | undefined): Entity {
  const { inventory, self } = heard.states;
  const equipment = equipmentOf(inventory.slots, inventory.selected);
  const player = { model: self.model, sneaking: body.sneaking, skin };
  return { type: 'minecraft:player', equipment, player, pose: body, stride: body };
}
