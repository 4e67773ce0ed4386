import type { JSX } from 'preact';
import { useModel } from '../../context.ts';
import { GuiLayer } from './gui-layer.tsx';
import type { Painter } from './painter.ts';

export function Crosshair(): JSX.Element | null {
  const hidden = useModel('hudHidden');
  const thirdPerson = useModel('thirdPerson');
  return hidden || thirdPerson ? null : <GuiLayer class="crosshair" draw={drawCrosshair} />;
}

function drawCrosshair(painter: Painter): void {
  const [x, y] = [painter.width, painter.height].map((side) => Math.floor((side - 15) / 2));
  painter.builtInSprite('minecraft:hud/crosshair', x, y, 15, 15);
}
