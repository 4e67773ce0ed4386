import type { ItemStack } from '../../core/item-stack.ts';
import type { JsonCursor } from '../../formats/json/cursor.ts';
import { type Colormap, colormapColor } from '../colormaps/colormap.ts';
import { asColor, asId, asList, componentOf, dig } from './components.ts';
import { color, index, type Source, type Sources, sourceOf, withUsual } from './fields.ts';

export const WHITE = 0xffffff;

const tint = sourceOf<number | undefined, Colormap>();
const climate = (field: JsonCursor): number => field.number(0, 1);

const POTION_COLORS = new Map(
  Object.entries({
    fire_resistance: 0xff9900,
    harming: 0xa9656a,
    healing: 0xf82423,
    invisibility: 0xf6f6f6,
    leaping: 0xfdff84,
    luck: 0x59c106,
    night_vision: 0xc2ff66,
    poison: 0x87a363,
    regeneration: 0xcd5cab,
    slow_falling: 0xf3cfb9,
    slowness: 0x8bafe0,
    strength: 0xffc700,
    swiftness: 0x33ebff,
    water_breathing: 0x98dac0,
    weakness: 0x484d48,
  }),
);

function withDefault(own: (stack: ItemStack) => number | undefined): Source<number | undefined, Colormap> {
  return tint({ default: color }, (stack, _, fields) => own(stack) ?? asColor(fields.default));
}

function potionColor(stack: ItemStack): number | undefined {
  const contents = componentOf(stack, 'potion_contents');
  const potion = asId(dig(contents, 'potion') ?? contents) ?? '';
  return asColor(dig(contents, 'custom_color')) ?? POTION_COLORS.get(potion.replace(/^minecraft:(long_|strong_)?/, ''));
}

function fireworkColor(stack: ItemStack): number | undefined {
  const colors = asList(componentOf(stack, 'firework_explosion', 'colors')).map((each) => asColor(each) ?? 0);
  const mean = (shift: number): number =>
    colors.reduce((sum, each) => sum + ((each >> shift) & 255), 0) / colors.length;
  return colors.length > 0 ? (mean(16) << 16) | (mean(8) << 8) | mean(0) : undefined;
}

/** Each gives 0xRRGGBB. The context is the grass colormap. */
export const TINTS: Sources<number | undefined, Colormap> = new Map(
  Object.entries({
    constant: tint({ value: color }, (_stack, _, { value }) => asColor(value)),
    custom_model_data: tint({ index, default: color }, (stack, _, fields) =>
      asColor(componentOf(stack, 'custom_model_data', 'colors', fields.index) ?? fields.default),
    ),
    dye: withDefault((stack) => asColor(componentOf(stack, 'dyed_color', 'rgb') ?? componentOf(stack, 'dyed_color'))),
    firework: tint(
      { default: withUsual(color, 0x8a8a8a) },
      (stack, _, fields) => fireworkColor(stack) ?? asColor(fields.default),
    ),
    grass: tint({ temperature: climate, downfall: climate }, (_, grass, { temperature, downfall }) =>
      colormapColor(grass, temperature, downfall),
    ),
    map_color: withDefault((stack) => asColor(componentOf(stack, 'map_color'))),
    potion: tint(
      { default: withUsual(color, 0x385dc6) },
      (stack, _, fields) => potionColor(stack) ?? asColor(fields.default),
    ),
    team: withDefault(() => undefined),
  }),
);
