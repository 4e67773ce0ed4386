import type { JSX } from 'preact';
import type { Painter } from '../../../assets/gui/painter.ts';
import type { Store } from '../../../core/store.ts';
import { useStore } from '../../context.ts';
import { GuiLayer } from './gui-layer.tsx';
import type { GuiKit } from './state.ts';

interface CrosshairProps {
  readonly kit: GuiKit;
  readonly hudHidden: Store<boolean>;
  readonly thirdPerson: Store<boolean>;
}

export function Crosshair({ kit, hudHidden, thirdPerson }: CrosshairProps): JSX.Element | null {
  const hidden = [useStore(hudHidden), useStore(thirdPerson)].includes(true);
  return hidden ? null : <GuiLayer kit={kit} part="crosshair" draw={drawCrosshair} />;
}

function drawCrosshair(painter: Painter): void {
  const [x, y] = [painter.width, painter.height].map((side) => Math.floor((side - 15) / 2));
  painter.builtInSprite('minecraft:hud/crosshair', x, y, 15, 15, { pipeline: 'crosshair' });
}
