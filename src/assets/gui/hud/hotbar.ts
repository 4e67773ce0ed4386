import type { Painter } from '../painter.ts';
import { drawStack } from '../stacks.ts';
import type { HudState } from './state.ts';

const BAR_Z = -90;

export function drawCrosshair(painter: Painter, { attack }: HudState): void {
  const pipeline = 'crosshair';
  const [x, y] = [painter.width, painter.height].map((side) => Math.floor((side - 15) / 2));
  painter.builtInSprite('minecraft:hud/crosshair', x, y, 15, 15, { pipeline });
  if (!attack || attack.atHotbar) return;
  const [left, top] = [painter.centre - 8, Math.floor(painter.height / 2) + 9];
  const sprite = 'minecraft:hud/crosshair_attack_indicator';
  if (attack.charge < 1) {
    const crop = { right: Math.floor(17 * attack.charge) };
    painter.builtInSprite(`${sprite}_background`, left, top, 16, 4, { pipeline });
    painter.builtInSprite(`${sprite}_progress`, left, top, 16, 4, { pipeline, crop });
  } else if (attack.onTarget) painter.builtInSprite(`${sprite}_full`, left, top, 16, 16, { pipeline });
}

export function drawHotbar(painter: Painter, { hotbar = {}, attack }: HudState): void {
  const { slots = [], selected = 0, offhand, leftHanded } = hotbar;
  const { centre, height } = painter;
  painter.lifted(BAR_Z, () => {
    painter.builtInSprite('minecraft:hud/hotbar', centre - 91, height - 22, 182, 22);
    painter.builtInSprite('minecraft:hud/hotbar_selection', centre - 92 + 20 * selected, height - 23, 24, 23);
    const [side, x] = leftHanded ? (['right', centre + 91] as const) : (['left', centre - 120] as const);
    if (offhand) painter.builtInSprite(`minecraft:hud/hotbar_offhand_${side}`, x, height - 23, 29, 24);
  });
  for (const [slot, stack] of slots.entries()) {
    if (stack) drawStack(painter, stack, centre - 88 + 20 * slot, height - 19);
  }
  if (offhand) drawStack(painter, offhand, centre + (leftHanded ? 101 : -117), height - 19);
  if (!attack?.atHotbar || attack.charge >= 1) return;
  const [x, crop] = [centre + (leftHanded ? -113 : 97), { top: 18 - Math.floor(19 * attack.charge) }];
  painter.builtInSprite('minecraft:hud/hotbar_attack_indicator_background', x, height - 20, 18, 18);
  painter.builtInSprite('minecraft:hud/hotbar_attack_indicator_progress', x, height - 20, 18, 18, { crop });
}
