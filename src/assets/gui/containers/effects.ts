import { parseId } from '../../../core/identifier.ts';
import type { TextComponent } from '../../../core/text/component.ts';
import { fieldOf, listOf } from '../../entities/data-fields.ts';
import { drawEffectIcon } from '../hud/effects.ts';
import type { Widgets } from '../screens/widgets.ts';
import { drawSprite } from './sprites.ts';

const BACKGROUND = 'container/inventory/effect_background';
const WIDE = 120;
const SIDE = 32;

export const SOME_EFFECTS = [
  { id: 'minecraft:speed', amplifier: 1, ticks: 1800, ambient: false },
  { id: 'minecraft:haste', amplifier: 0, ticks: -1, ambient: true },
];

function timeOf(ticks: number): TextComponent {
  if (ticks < 0) return { translate: 'effect.duration.infinite', fallback: '∞' };
  const seconds = Math.floor(ticks / 20);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(parts[0] > 0 ? 0 : 1)
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

/** The state's `effects`, in a column with this top left. */
export function drawEffects(widgets: Widgets, x: number, top: number): void {
  const { painter } = widgets;
  const effects = listOf(widgets.screen.state?.effects);
  const room = painter.width - x;
  const step = effects.length > 5 ? Math.floor(132 / (effects.length - 1)) : 33;
  for (const [at, effect] of (room < SIDE ? [] : effects).entries()) {
    const id = parseId(String(fieldOf(effect, 'id')));
    if (!id) continue;
    const y = top + step * at;
    const level = Number(fieldOf(effect, 'amplifier')) + 1;
    const numeral =
      level > 1 && level <= 10 ? [' ', { translate: `enchantment.level.${level}`, fallback: `${level}` }] : [];
    const lines = [
      ['', { translate: `effect.${id.replace(':', '.')}` }, ...numeral],
      timeOf(Number(fieldOf(effect, 'ticks') ?? -1)),
    ];
    const fitted = Math.min(room - 7, 39 + Math.ceil(Math.max(...lines.map((text) => painter.line(text).width))));
    const isSliced = painter.rules.nautilusScreen;
    const width = room < WIDE ? SIDE : isSliced ? fitted : WIDE;
    if (isSliced) widgets.sprite(BACKGROUND + (fieldOf(effect, 'ambient') ? '_ambient' : ''), [x, y, width, SIDE]);
    else drawSprite(widgets, BACKGROUND + (room < WIDE ? '_small' : '_large'), x, y);
    drawEffectIcon(widgets.painter, id, x + (isSliced || room < WIDE ? 7 : 6), y + 7);
    if (room >= WIDE) {
      widgets.label(lines[0], x + (isSliced ? 32 : 28), y + (isSliced ? 7 : 6));
      widgets.label(lines[1], x + (isSliced ? 32 : 28), y + 16, { color: 0x808080 });
    } else if (widgets.control({ id: `effect ${at}`, label: lines[0], place: [x, y, SIDE, SIDE] }))
      widgets.hint({ lines });
  }
}
