import type { PlayerControls } from './controls.ts';

/** Passes each input on to whoever has the controls at that moment. */
export function steering(current: () => PlayerControls): PlayerControls {
  return {
    move: (movement) => current().move(movement),
    look: (yaw, pitch) => current().look(yaw, pitch),
    toggleFlying: () => current().toggleFlying(),
    setBreaking: (held) => current().setBreaking(held),
    setPlacing: (held) => current().setPlacing(held),
    pick: () => current().pick(),
  };
}
