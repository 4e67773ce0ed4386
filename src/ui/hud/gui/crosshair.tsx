import type { JSX } from 'preact';
import type { Store } from '../../../core/store.ts';
import { useStore } from '../../context.ts';
import { GuiLayer } from './gui-layer.tsx';
import type { Painter } from './painter.ts';
import type { GuiKit } from './state.ts';

interface CrosshairProps {
  readonly kit: GuiKit;
  readonly hudHidden: Store<boolean>;
  readonly thirdPerson: Store<boolean>;
}

export function Crosshair({ kit, hudHidden, thirdPerson }: CrosshairProps): JSX.Element | null {
  const hidden = [useStore(hudHidden), useStore(thirdPerson)].includes(true);
  return hidden ? null : <GuiLayer kit={kit} class="crosshair" draw={drawCrosshair} />;
}

function drawCrosshair(painter: Painter): void {
  const [x, y] = [painter.width, painter.height].map((side) => Math.floor((side - 15) / 2));
  painter.builtInSprite('minecraft:hud/crosshair', x, y, 15, 15);
}
