import { useLayoutEffect } from 'preact/hooks';
import type { GuiKit, HudLayer } from './state.ts';
import './gui.css';

/** Adds to the GUI on the world's canvas, for as long as it is mounted. Its caller gives screen readers the text. */
export function GuiLayer({ kit, part, draw }: HudLayer & { kit: GuiKit }): null {
  useLayoutEffect(() => {
    const layer = { part, draw };
    kit.hud.update((layers) => [...layers, layer]);
    return () => kit.hud.update((layers) => layers.filter((other) => other !== layer));
  });
  return null;
}
