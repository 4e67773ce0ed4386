import { worldSize } from '../dock/world-area.ts';
import type { HudLayer } from '../hud/gui/state.ts';
import type { Shell } from '../shell.ts';

/** In CSS pixels: what the build's bar takes at the foot of a narrow view. */
const BAR_ROOM = 136;
/** In GUI units: what the chat leaves free for the hotbar. */
const HOTBAR_ROOM = 40;

/** The chat above the build's bar, where a command's answer can be read. An open chat hides the bar, and stays put. */
export function liftedChat(chat: HudLayer, { screen }: Pick<Shell, 'screen'>): HudLayer {
  return {
    ...chat,
    draw(painter) {
      const isOpen = screen.get() === 'chat' || screen.get() === 'command';
      const lift = Math.ceil((BAR_ROOM * painter.height) / worldSize()[1]) - HOTBAR_ROOM;
      painter.moved({ y: isOpen ? 0 : -Math.max(0, lift) }, () => chat.draw(painter));
    },
  };
}
